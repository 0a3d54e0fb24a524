<!-- Each variable's corpus spans, stacked by the direction they were given. -->
<script>
	import Legend from './Legend.svelte';
	import Tracks from './Tracks.svelte';
	import { axisFor } from './axis.js';
	import { count, percent } from './format.js';

	export let rows;

	const PARTS = [
		{ column: 'negative', name: 'Negative', colour: '#1b7837', shape: 'box' },
		{ column: 'neutral', name: 'Neutral or disputed', colour: '#c3c9d2', shape: 'box' },
		{ column: 'positive', name: 'Positive', colour: '#9970ab', shape: 'box' },
		{ column: 'unlabelled', name: 'Not labelled', colour: '#8b95a5', shape: 'hollow' }
	];
</script>

<Legend entries={PARTS} />
<Tracks {rows} axis={axisFor([1])} axisTitle="Share of spans" tickFormat={percent} let:row>
	<div>
		{#each PARTS.filter((part) => row[part.column]) as { column, name, colour, shape }}
			<b class={shape} title="{name}: {row[column]}" style:flex={row[column]} style:color={colour} />
		{/each}
	</div>
	<svelte:fragment slot="value" let:row>{count(row.spans)} spans</svelte:fragment>
</Tracks>

<style>
	div {
		position: absolute;
		inset: 20% 0;
		display: flex;
	}
	.box {
		background: currentColor;
	}
	.hollow {
		border: 1px dashed currentColor;
	}
</style>
