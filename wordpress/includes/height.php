<?php
/**
 * The room to keep for a widget: its board's rows and columns, and the constant around it.
 *
 * @package Masume
 */

namespace Masume;

defined( 'ABSPATH' ) || exit;

const SCROLLBAR = 12;

/**
 * The first board's columns and rows.
 *
 * @param array                 $game    An entry of the catalog.
 * @param array<string, string> $options The author's options.
 * @param string                $mode    The option of that name, as a keyword.
 * @return int[]
 */
function shape( array $game, array $options, string $mode ): array {
	$stage = 'stages' === $mode ? preg_replace( '/^[^;]*=|[:;].*/s', '', half_width( $options['stages'] ?? '' ) ) : '';
	$lines = preg_split( '~[/\n]~', half_width( $options['board'] ?? $stage ) );
	$rows  = array_filter( array_map( static fn( string $row ): int => (int) preg_match_all( '/[^\s,]/u', $row ), $lines ) );
	if ( count( $rows ) > 1 && 'reversi' !== $game['id'] ) {
		return array( max( $rows ), count( $rows ) );
	}
	if ( preg_match( '/^\D*([1-9]\d{0,2})\D+([1-9]\d{0,2})\D*$/', half_width( $options['size'] ?? '' ), $size ) ) {
		return array( (int) $size[1], (int) $size[2] );
	}
	$shapes = $game['frame']['shapes'];
	return $shapes[ $mode ] ?? $shapes[ keyword( $options['level'] ?? $options['layout'] ?? '' ) ] ?? $game['frame']['usual'];
}

/**
 * The style of a widget's div. A diagram with `cell` sits in a row with its neighbours.
 *
 * @param array                 $game    An entry of the catalog.
 * @param array<string, string> $options The author's options.
 */
function reserved_style( array $game, array $options ): string {
	$frame = $game['frame'];
	$mode  = keyword( $options['mode'] ?? '' );

	list( $across, $down ) = shape( $game, $options, $mode );

	$inset  = $frame['inset'];
	$around = $frame['around'][ $mode ] ?? $frame['around'][ keyword( $options['controls'] ?? '' ) ] ?? $frame['around']['play'];
	$cell   = 'diagram' === $mode ? (int) half_width( $options['cell'] ?? '' ) : 0;
	$width  = max( $frame['width'], $across * $frame['widthPerColumn'] + $inset );
	if ( 'diagram' === $mode ) {
		$inset  = 'reversi' === $game['id'] || 'on' === ( $options['coordinates'] ?? '' ) ? $frame['ruler'] : 0;
		$around = $inset;
		$width  = $cell ? $across * $cell + $inset : $frame['diagramWidth'];
	}
	$longest  = 'diagram' === $mode ? 0 : max( $across, $down );
	$smallest = $longest > 16 ? 24 : ( $longest > 11 ? 19 : 0 );
	$around  += ( isset( $options['caption'] ) ? $frame['caption'] : 0 ) + ( $smallest ? SCROLLBAR : 0 );
	$tallest  = sprintf( '%dpx + max(80vh,%dpx)', $around, $frame['tallestBoard'] );
	// Its two boards stand side by side, or one above the other.
	if ( 'lights-out' === $game['id'] && 'solver' === $mode ) {
		list( $across, $down, $around ) = $across > 5 ? array( $across, 2 * $down, $around + 20 ) : array( 2 * $across, $down, $around );
	}
	$ratio  = $down / $across;
	$most   = $around + min( $ratio * ( $width - $inset ), $down * ( $cell ? $cell : $frame['cell'] ) );
	$height = sprintf( 'clamp(%dpx,%dcqw + %dpx,%dpx)', $around + $smallest * $down, ceil( 100 * $ratio ), ceil( $around - $ratio * $inset ), ceil( $most ) );

	return ( $cell ? sprintf( 'display:inline-block;vertical-align:top;margin:4px;max-width:100%%;width:%dpx;', $width ) : '' )
		. 'min-height:' . ( 'diagram' === $mode ? $height : "min($height,$tallest)" );
}
