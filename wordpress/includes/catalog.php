<?php
/**
 * The games and their options, as the build read them from the widgets.
 *
 * @package Masume
 */

namespace Masume;

defined( 'ABSPATH' ) || exit;

/**
 * Each game's title, controls and height rules, by its id.
 *
 * @return array<string, array>
 */
function catalog(): array {
	static $catalog;
	$catalog ??= wp_json_file_decode( dirname( PLUGIN_FILE ) . '/catalog.json', array( 'associative' => true ) );
	return $catalog;
}

/**
 * Which of the catalog's two languages suits a locale such as `ja` or `en_GB`.
 *
 * @param string $locale One of WordPress's.
 */
function language_of( string $locale ): string {
	return preg_match( '/^ja(_|$)/', $locale ) ? 'ja' : 'en';
}

/**
 * Turns full-width letters, digits, signs and spaces into ASCII. Hosts often lack the intl extension.
 *
 * @param string $text In UTF-8.
 */
function half_width( string $text ): string {
	static $pairs;
	if ( ! $pairs ) {
		$pairs = array(
			"\u{3000}" => ' ',
			"\u{a0}"   => ' ',
			'…'        => '...',
		);
		foreach ( range( 0x21, 0x7e ) as $code ) {
			$pairs[ html_entity_decode( '&#' . ( $code + 0xfee0 ) . ';', ENT_QUOTES, 'UTF-8' ) ] = chr( $code );
		}
	}
	return strtr( $text, $pairs );
}

/**
 * A name or a keyword as it was meant, however it was typed.
 *
 * @param string $typed In either case and width.
 */
function keyword( string $typed ): string {
	return strtolower( trim( half_width( $typed ) ) );
}
