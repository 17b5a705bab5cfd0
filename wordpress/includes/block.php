<?php
/**
 * The block. A post stores only its options, so it needs no right to post scripts.
 *
 * @package Masume
 */

namespace Masume;

defined( 'ABSPATH' ) || exit;

/**
 * Registers the block and its editor.
 */
function register_block(): void {
	$folder = dirname( PLUGIN_FILE );
	wp_register_script(
		'masume-editor',
		plugins_url( 'editor.js', PLUGIN_FILE ),
		array( 'wp-blocks', 'wp-block-editor', 'wp-components', 'wp-data', 'wp-element', 'wp-html-entities', 'wp-i18n' ),
		VERSION,
		true
	);
	wp_set_script_translations( 'masume-editor', 'masume', "$folder/languages" );
	register_block_type( $folder, array( 'render_callback' => __NAMESPACE__ . '\render_block' ) );
	add_action( 'enqueue_block_editor_assets', __NAMESPACE__ . '\configure_editor' );
}

/**
 * Tells the editor where the games' scripts are, and the site's language.
 */
function configure_editor(): void {
	$games    = array_keys( catalog() );
	$settings = array(
		'scripts'  => array_combine( $games, array_map( static fn( string $game ): string => add_query_arg( 'ver', VERSION, script_url( $game ) ), $games ) ),
		'siteLang' => language_of( get_locale() ),
	);
	wp_add_inline_script( 'masume-editor', 'var masumeEditor = ' . wp_json_encode( $settings ) . ';', 'before' );
}

/**
 * The block on a published page.
 *
 * @param array $attributes Its `game` and `options`. WordPress stores an Author's values as HTML.
 */
function render_block( array $attributes ): string {
	$options = array_filter( (array) ( $attributes['options'] ?? array() ), 'is_scalar' );
	$game    = render( $attributes['game'], array_map( static fn( $value ): string => unescape( (string) $value ), $options ) );
	// A size container has no width of its own, so in a Row or a Stack it must be given one.
	return sprintf( '<div %s>%s</div>', get_block_wrapper_attributes( array( 'style' => 'width:100%;min-width:0' ) ), $game );
}
