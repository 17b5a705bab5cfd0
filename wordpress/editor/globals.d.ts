/** WordPress's script packages. Their own declarations would bring all of React with them. */
declare const wp: Record<'blocks' | 'blockEditor' | 'components' | 'data' | 'element' | 'htmlEntities' | 'i18n', any>;

/** From `configure_editor` in includes/block.php. */
declare const masumeEditor: { scripts: Record<string, string>; siteLang: 'en' | 'ja' };
