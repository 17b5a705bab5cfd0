<?php
/**
 * Loads a game's script on the pages that show that game, and nowhere else.
 *
 * @package Masume
 */

namespace Masume;

defined( 'ABSPATH' ) || exit;

/**
 * The address of a game's script.
 */
function script_url( string $game ): string {
	return add_query_arg( 'ver', VERSION, plugins_url( "scripts/masume-$game.min.js", PLUGIN_FILE ) );
}

/**
 * Registers the handle `masume-<game>` for each game.
 */
function register_scripts(): void {
	foreach ( array_keys( catalog() ) as $game ) {
		wp_register_script( "masume-$game", script_url( $game ), array(), null, true );
	}
	add_filter( 'script_loader_tag', __NAMESPACE__ . '\defer_script', 10, 2 );
	add_filter( 'the_content', __NAMESPACE__ . '\serve_pasted_divs', 8 );
}

/**
 * Keeps the games from holding up the page. WordPress has its own way only from 6.3.
 *
 * @param string $tag    A script element. Other plugins' filters may pass anything.
 * @param string $handle Its handle.
 * @return string
 */
function defer_script( $tag, $handle ) {
	$is_ours = 0 === strpos( (string) $handle, 'masume-' ) && isset( catalog()[ substr( $handle, strlen( 'masume-' ) ) ] );
	return $is_ours ? str_replace( ' src=', ' defer src=', $tag ) : $tag;
}

/**
 * WordPress strips the script from an Author's HTML snippet and keeps the div, so the plugin supplies the script.
 *
 * @param string $content A post's content.
 * @return string
 */
function serve_pasted_divs( $content ) {
	if ( is_string( $content ) && ! is_summary() && preg_match_all( '/<div\s[^>]*data-masume=["\']([a-z-]+)/', $content, $found ) ) {
		foreach ( array_intersect( $found[1], array_keys( catalog() ) ) as $game ) {
			if ( ! preg_match( "/<script\s[^>]*masume(-$game)?\.min\.js/", $content ) ) {
				wp_enqueue_script( "masume-$game" );
			}
		}
	}
	return $content;
}

/**
 * Whether the content is being cut down to an excerpt, where no game will show.
 */
function is_summary(): bool {
	return doing_filter( 'get_the_excerpt' );
}
