<?php
/**
 * The room to keep for a widget: its board's rows and columns, or a square, and the constant around it.
 *
 * @package Masume
 */

namespace Masume;

defined( 'ABSPATH' ) || exit;

/**
 * The style of a widget's div. A diagram with `cell` sits in a row with its neighbours.
 *
 * @param array                 $game    An entry of the catalog.
 * @param array<string, string> $options The author's options.
 */
function reserved_style( array $game, array $options ): string {
	$frame = $game['frame'];
	$mode  = keyword( $options['mode'] ?? '' );
	$rows  = array_filter( explode( '/', half_width( $options['board'] ?? '' ) ), 'strlen' );
	$named = $frame['shapes'][ $mode ] ?? $frame['shapes'][ keyword( $options['level'] ?? $options['layout'] ?? '' ) ] ?? $frame['usual'];

	list( $across, $down ) = count( $rows ) > 1 ? array( max( 1, (int) preg_match_all( '/\S/u', reset( $rows ) ) ), count( $rows ) ) : $named;

	$inset  = $frame['inset'];
	$around = $frame['around'][ $mode ] ?? $frame['around'][ keyword( $options['controls'] ?? '' ) ] ?? $frame['around']['play'];
	$cell   = 'diagram' === $mode ? (int) half_width( $options['cell'] ?? '' ) : 0;
	$width  = max( $frame['width'], $across * $frame['widthPerColumn'] + $inset );
	if ( 'diagram' === $mode ) {
		$inset  = 'reversi' === $game['id'] || 'on' === ( $options['coordinates'] ?? '' ) ? $frame['ruler'] : 0;
		$around = $inset;
		$width  = $cell ? $across * $cell + $inset : $frame['diagramWidth'];
	}
	$around += isset( $options['caption'] ) ? $frame['caption'] : 0;
	$ratio   = $down / $across;
	$most    = $around + min( $ratio * ( $width - $inset ), $down * ( $cell ? $cell : $frame['cell'] ), $frame['tallestBoard'] );
	$least   = max( $across, $down ) > 16 && 'diagram' !== $mode ? min( $most, $around + 24 * $down ) : 0;

	return ( $cell ? sprintf( 'display:inline-block;vertical-align:top;margin:4px;max-width:100%%;width:%dpx;', $width ) : '' )
		. sprintf( 'min-height:clamp(%dpx,%dcqw + %dpx,%dpx)', $least, ceil( 100 * $ratio ), ceil( $around - $ratio * $inset ), ceil( $most ) );
}
