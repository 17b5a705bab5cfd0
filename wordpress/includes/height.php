<?php
/**
 * The room to keep for a widget. It mirrors www/catalog/heights.js, whose table it reads, and a test compares the two.
 *
 * @package Masume
 */

namespace Masume;

defined( 'ABSPATH' ) || exit;

const SMALLEST_CELL    = 24;
const NARROWEST_COLUMN = 280;
const SCROLLBAR        = 17;
const SHORTEST_FRAME   = 480;

/**
 * Whether each option that a condition names has one of the listed values.
 *
 * @param array                   $game      An entry of the catalog.
 * @param array<string, string>   $options   The author's options.
 * @param array<string, string[]> $condition `*` is any value, and the empty text is none.
 */
function holds( array $game, array $options, array $condition ): bool {
	$choices = array_column( $game['controls'], 'values', 'name' );
	foreach ( $condition as $name => $wanted ) {
		$value = keyword( $options[ $name ] ?? $choices[ $name ][0] ?? '' );
		if ( ! in_array( $value, $wanted, true ) && ( '' === $value || ! in_array( '*', $wanted, true ) ) ) {
			return false;
		}
	}
	return true;
}

/**
 * The columns and rows that `board` or `size` gives.
 *
 * @param array<string, string> $options The author's options.
 * @return array<string, int>
 */
function given_size( array $options ): array {
	$board = trim( half_width( $options['board'] ?? '' ) );
	$rows  = preg_split( preg_match( '~[/\n]~', $board ) ? '~[/\n]~' : '~[,;]~', $board );
	$rows  = array_values( array_filter( array_map( static fn( string $row ): int => (int) preg_match_all( '/[^\s,;]/u', $row ), $rows ) ) );
	if ( $rows ) {
		// Reversi's 64 cells may come on one line.
		return array( 64 ) === $rows ? array() : array(
			'columns' => $rows[0],
			'rows'    => count( $rows ),
		);
	}
	if ( ! preg_match( '/^\D*([1-9]\d{0,2})\D+([1-9]\d{0,2})\D*$/', half_width( $options['size'] ?? '' ), $size ) ) {
		return array();
	}
	return array(
		'columns' => (int) $size[1],
		'rows'    => (int) $size[2],
	);
}

/**
 * A CSS length that is never less than the widget's height when it opens.
 *
 * @param array                 $game    An entry of the catalog.
 * @param array<string, string> $options The author's options.
 */
function reserved_height( array $game, array $options ): string {
	$given = given_size( $options );
	$shape = array();
	$extra = 0;
	foreach ( $game['heights'] as $rule ) {
		$is_wide_enough = ( $given['columns'] ?? $shape['columns'] ?? 1 ) > ( $rule['widerThan'] ?? 0 );
		if ( $is_wide_enough && holds( $game, $options, $rule['when'] ?? array() ) ) {
			$shape  = array_merge( $shape, $rule, $given );
			$extra += $rule['extra'] ?? 0;
		}
	}
	$columns = $shape['columns'] * $shape['across'];
	$rows    = $shape['rows'] * $shape['down'] * $shape['pitch'];
	$widest  = max( $shape['width'], $columns * $shape['widthPerColumn'] + $shape['inset'] );
	$may_pan = $columns * SMALLEST_CELL + $shape['inset'] > NARROWEST_COLUMN;
	$frame   = $shape['frame'] + $extra + ( $may_pan ? SCROLLBAR * $shape['down'] : 0 );
	$at      = static fn( int $width ): float => $frame + $rows * max( SMALLEST_CELL, min( ( $width - $shape['inset'] ) / $columns, $shape['cell'] ) );
	$most    = ceil( max( $at( $shape['wrapsBelow'] ) + $shape['wrap'], $at( $widest ) ) );
	$base    = ceil( $frame + $shape['wrap'] - $rows * $shape['inset'] / $columns );
	$rising  = sprintf( '%dcqw %s %dpx', ceil( 100 * $rows / $columns ), $base < 0 ? '-' : '+', abs( $base ) );

	$height = $may_pan ? sprintf( 'clamp(%dpx,%s,%dpx)', ceil( $at( 0 ) + $shape['wrap'] ), $rising, $most ) : sprintf( 'min(%s,%dpx)', $rising, $most );
	$frame += $shape['wrap'];
	if ( $most <= $frame + $shape['down'] * SHORTEST_FRAME ) {
		return $height;
	}
	return sprintf( 'min(%s,%dpx + max(%dvh,%dpx))', $height, $frame, $shape['down'] * 80, $shape['down'] * SHORTEST_FRAME );
}
