<?php
/**
 * `[masume game="reversi" level="3"]` and `[masume-replay game="reversi"]f5 d6[/masume-replay]`. WordPress would pair
 * an open `[masume]` with any later closing tag, so enclosed moves have a tag of their own.
 *
 * @package Masume
 */

namespace Masume;

defined( 'ABSPATH' ) || exit;

const REPLAY_TAG = 'masume-replay';
const TAGS       = array( 'masume', REPLAY_TAG );

/**
 * Adds the shortcodes and their repairs.
 */
function register_shortcodes(): void {
	foreach ( TAGS as $tag ) {
		add_shortcode( $tag, __NAMESPACE__ . '\render_parsed_shortcode' );
	}
	add_filter( 'pre_do_shortcode_tag', __NAMESPACE__ . '\render_typed_shortcode', 10, 4 );
	add_filter( 'no_texturize_shortcodes', static fn( $tags ): array => array_merge( (array) $tags, array( REPLAY_TAG ) ) );
	foreach ( array( 'the_content', 'widget_text', 'widget_text_content', 'widget_block_content' ) as $filter ) {
		// After blocks have been expanded, and before quotes are curled and paragraphs made.
		add_filter( $filter, __NAMESPACE__ . '\repair_shortcode_names', 9 );
		add_filter( $filter, __NAMESPACE__ . '\join_rows', 12 );
	}
	foreach ( array( 'shortcode', 'paragraph', 'html' ) as $block ) {
		add_filter( "render_block_core/$block", __NAMESPACE__ . '\expand_in_template' );
	}
}

/**
 * A template's shortcodes are expanded with no filter ahead of them, so those that need repair are still text here.
 *
 * @param string $html A block that holds only what its author typed.
 * @return string
 */
function expand_in_template( $html ) {
	$repaired = doing_filter( 'the_content' ) ? $html : repair_shortcode_names( $html );
	return $repaired === $html ? $html : preg_replace_callback( '/' . get_shortcode_regex( TAGS ) . '/', 'do_shortcode_tag', $repaired );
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
	if ( ! in_array( $tag, TAGS, true ) || false !== $output ) {
		return $output;
	}
	$after = REPLAY_TAG === $tag ? '' : do_shortcode( $parts[5] );
	return $parts[1] . render_parsed_shortcode( parse_attributes( $parts[3] ), $parts[5], $tag ) . $after . $parts[6];
}

/**
 * Also serves page builders that call a shortcode's function themselves.
 *
 * @param array<int|string, string>|string $attributes A word without a value has a number. With none, it is an empty text.
 * @param string|null                      $content    The HTML that it encloses.
 * @param string                           $tag        The shortcode's name.
 */
function render_parsed_shortcode( $attributes, $content = '', $tag = '' ): string {
	$options = array();
	foreach ( array_filter( is_array( $attributes ) ? $attributes : array(), 'is_scalar' ) as $name => $value ) {
		if ( is_string( $name ) ) {
			$options[ $name ] = (string) $value;
		} elseif ( isset( $attributes['game'] ) || isset( $options['game'] ) ) {
			// As a name, it is reported to the author.
			$options[ keyword( (string) $value ) ] ??= '';
		} else {
			$options['game'] = (string) $value;
		}
	}
	if ( REPLAY_TAG === $tag ) {
		$options += array(
			'mode'  => 'replay',
			'moves' => enclosed_text( (string) $content ),
		);
	}
	$game = $options['game'] ?? '';
	unset( $options['game'] );
	return render( $game, $options );
}
