<?php
/**
 * Reads a shortcode as people type it and editors store it: with full-width spaces and letters, curly quotes, line
 * breaks and tags.
 *
 * @package Masume
 */

namespace Masume;

defined( 'ABSPATH' ) || exit;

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
	$name   = '(?:masume|ｍａｓｕｍｅ)(?:[-－](?:replay|ｒｅｐｌａｙ))?';
	$space  = '(?:\s|&nbsp;|<br\s*/?>)';
	$repair = static fn( array $found ): string => '[' . keyword( $found[1] ) . ( $found[2] ?? ' ' );
	return preg_replace_callback( "~(?<!\[)\[(?|($name)$space+|([/／]$name)$space*(\]))~iu", $repair, $content ) ?? $content;
}

/**
 * A shortcode's attributes. A word without a value gets a number, as in WordPress's own parser.
 *
 * @param string $typed All that follows the shortcode's name.
 * @return array<int|string, string>
 */
function parse_attributes( string $typed ): array {
	$text   = without_tags( restore_underscores( $typed ) );
	$double = '(?:["“”„″＂]|&quot;|&\#(?:8220|8221|8243);)';
	$single = '(?:[\'‘’′＇]|&\#(?:8216|8217|8242);)';
	$end    = '(?=\s|$|[\w-]+\s*[=＝])';
	preg_match_all( "~([^\s=＝]+)(?:\s*[=＝]\s*(?|$double(.*?)$double$end|$single(.*?)$single$end|(\S*)))?~su", $text, $pairs, PREG_SET_ORDER );

	$attributes = array();
	foreach ( $pairs as $pair ) {
		if ( ! isset( $pair[2] ) ) {
			$attributes[] = preg_replace( "~$double|$single~u", '', $pair[1] );
			continue;
		}
		$value   = unescape( $pair[2] );
		$decoded = rawurldecode( $value );
		// The builder writes percent escapes, which no editor alters. A per cent sign that starts none stays as it is.
		$attributes[ keyword( $pair[1] ) ] = preg_match( '//u', $decoded ) ? $decoded : $value;
	}
	return $attributes;
}

/**
 * What the author wrote between a shortcode's tags.
 *
 * @param string $html As the editor and WordPress's filters left it.
 */
function enclosed_text( string $html ): string {
	return trim( unescape( without_tags( $html ) ) );
}

/**
 * Keeps the line breaks, and any `<` that starts no tag.
 *
 * @param string $html Part of a post.
 */
function without_tags( string $html ): string {
	return preg_replace( array( '~<!--.*?-->~s', '~(?:\s*<(?:br|/?p|/?li)\b[^<>]*>)+\s*~i', '~</?[a-z][^<>]*>~i', '~&nbsp;~' ), array( '', "\n", '', ' ' ), $html );
}

/**
 * The block editor reads what is pasted as Markdown, and so turns a peg board's underscores into emphasis.
 *
 * @param string $typed A shortcode's attributes.
 */
function restore_underscores( string $typed ): string {
	$restore = static fn( array $boards ): string => preg_replace( array( '~</?strong>~', '~</?em>~' ), array( '__', '_' ), $boards[0] );
	return preg_replace_callback( '~(?:board|target|stages)=(?:"[^"]*"|\S+)~', $restore, $typed );
}
