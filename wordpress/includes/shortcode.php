<?php
/**
 * `[masume game="reversi" level="3"]`, read as people type it: with full-width spaces and letters, curly quotes and
 * line breaks.
 *
 * @package Masume
 */

namespace Masume;

defined( 'ABSPATH' ) || exit;

/**
 * Adds the shortcode and its repairs.
 */
function register_shortcode(): void {
	add_shortcode( 'masume', __NAMESPACE__ . '\render_parsed_shortcode' );
	add_filter( 'pre_do_shortcode_tag', __NAMESPACE__ . '\render_typed_shortcode', 10, 4 );
	// After blocks have been expanded, and before quotes are curled and paragraphs made.
	foreach ( array( 'the_content', 'widget_text', 'widget_text_content', 'widget_block_content' ) as $filter ) {
		add_filter( $filter, __NAMESPACE__ . '\repair_shortcode_names', 9 );
	}
}

/**
 * WordPress finds a shortcode only if its name is in lower-case ASCII, with an ASCII space after it.
 *
 * @param string $content HTML. Other plugins' filters may pass anything.
 * @return string
 */
function repair_shortcode_names( $content ) {
	if ( ! is_string( $content ) ) {
		return $content;
	}
	return preg_replace( '/(?<!\[)\[(?:masume|ｍａｓｕｍｅ)(?:\s|&nbsp;|<br\s*\/?>)+/iu', '[masume ', $content ) ?? $content;
}

/**
 * Renders from the shortcode's own text, because WordPress's parser has already mangled the attributes.
 *
 * @param false|string $output     What an earlier filter rendered.
 * @param string       $tag        The shortcode's name.
 * @param array|string $attributes Unused.
 * @param string[]     $parts      What get_shortcode_regex() matched.
 * @return false|string
 */
function render_typed_shortcode( $output, $tag, $attributes, $parts ) {
	if ( 'masume' !== $tag || false !== $output ) {
		return $output;
	}
	return $parts[1] . render_parsed_shortcode( parse_attributes( $parts[3] ) ) . do_shortcode( $parts[5] ) . $parts[6];
}

/**
 * Also serves page builders that call a shortcode's function themselves.
 *
 * @param array<string, string>|string $attributes With none, WordPress passes an empty text.
 */
function render_parsed_shortcode( $attributes ): string {
	$options = array_map( 'strval', array_filter( is_array( $attributes ) ? $attributes : array(), 'is_scalar' ) );
	$game    = $options['game'] ?? '';
	unset( $options['game'] );
	return render( $game, $options );
}

/**
 * A word without a value is kept as a name, so that the author is told of it.
 *
 * @return array<string, string>
 */
function parse_attributes( string $typed ): array {
	$text   = preg_replace( array( '~\s*(?:<br\s*/?>|</?p>)\s*~i', '~</?[a-z][^<>]*>~i', '~&nbsp;~' ), array( "\n", '', ' ' ), restore_underscores( $typed ) );
	$double = '(?:["“”„″＂]|&quot;|&\#(?:8220|8221|8243);)';
	$single = '(?:[\'‘’′＇]|&\#(?:8216|8217|8242);)';
	$end    = '(?=\s|$|[\w-]+\s*[=＝])';
	preg_match_all( "~([^\s=＝]+)(?:\s*[=＝]\s*(?|$double(.*?)$double$end|$single(.*?)$single$end|(\S*)))?~su", $text, $pairs, PREG_SET_ORDER );

	$attributes = array();
	foreach ( $pairs as $pair ) {
		$value   = unescape( $pair[2] ?? '' );
		$decoded = rawurldecode( $value );
		// The builder writes percent escapes, which no editor alters. A per cent sign that starts none stays as it is.
		$attributes[ keyword( $pair[1] ) ] = preg_match( '//u', $decoded ) ? $decoded : $value;
	}
	return $attributes;
}

/**
 * The block editor reads what is pasted as Markdown, and so turns a peg board's underscores into emphasis.
 */
function restore_underscores( string $typed ): string {
	$restore = static fn( array $board ): string => preg_replace( array( '~</?strong>~', '~</?em>~' ), array( '__', '_' ), $board[0] );
	return preg_replace_callback( '~board=\S+~', $restore, $typed );
}
