<!-- Bars of a `share`, coloured by block. -->
<script>
	import Legend from './Legend.svelte';
	import Tracks from './Tracks.svelte';
	import { axisFor } from './axis.js';
	import { blockColour, blockLegend } from './colours.js';
	import { percent } from './format.js';

	export let rows;
	export let axisTitle;

	// At least 10% wide, so that ticks are whole percentages.
	$: axis = axisFor([0.1, ...rows.map((row) => row.share)]);
</script>

<Legend entries={blockLegend(rows, 'box')} />
<Tracks {rows} {axis} {axisTitle} tickFormat={percent} let:row>
	<b style:width="{axis.at(row.share)}%" style:background={blockColour(row)} />
	<svelte:fragment slot="value" let:row>{percent(row.share)}</svelte:fragment>
</Tracks>

<style>
	b {
		position: absolute;
		inset-block: 20%;
	}
</style>
