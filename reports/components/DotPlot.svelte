<!--
Estimates with their intervals. Rows have label and estimate, and may have ci_low, ci_high,
reference, human_estimate, p_value, note, heading, kind and block_position.
-->
<script>
	import Legend from './Legend.svelte';
	import Tracks from './Tracks.svelte';
	import { axisFor } from './axis.js';
	import { blockColour, blockLegend } from './colours.js';
	import { FORMATS } from './format.js';

	export let rows;
	/** Left out, it is the catalogue's words for the rows' metric. */
	export let axisTitle = undefined;
	/** What the black tick stands for. */
	export let reference = '';
	/** What the dots stand for. */
	export let dots = 'Simulated';
	export let format = 'three';
	export let byBlock = false;
	export let withZero = true;

	const has = (rows, column) => rows.some((row) => row[column] != null);
	const isHuman = (row) => row.kind === 'human';

	$: title = axisTitle ?? `${rows[0].metric_label}: ${rows[0].definition}`;
	$: write = FORMATS[format];
	$: axis = axisFor(
		rows.flatMap((row) => [row.estimate, row.ci_low, row.ci_high, row.reference, row.human_estimate]),
		withZero
	);
	$: colourOf = (row) =>
		byBlock ? blockColour(row) : isHuman(row) ? 'var(--human)' : 'var(--simulated)';
	$: legend = [
		(rows.some(isHuman) || has(rows, 'human_estimate')) && {
			name: 'Humans',
			colour: 'var(--human)',
			shape: 'diamond'
		},
		!rows.every(isHuman) && { name: dots, colour: 'var(--simulated)', shape: 'dot' },
		has(rows, 'reference') && { name: reference, colour: 'var(--reference)', shape: 'tick' }
	].filter(Boolean);
	$: reasons = [...new Set(rows.map((row) => row.note).filter(Boolean))];
</script>

{#if has(rows, 'estimate')}
	{#if byBlock || legend.length > 1}
		<Legend entries={byBlock ? blockLegend(rows, 'dot') : legend} />
	{/if}
	<Tracks {rows} {axis} axisTitle={title} tickFormat={format === 'percent' ? write : undefined} let:row>
		{#if row.ci_low != null}
			<b
				class="interval"
				style:color={colourOf(row)}
				style:left="{axis.at(row.ci_low)}%"
				style:right="{100 - axis.at(row.ci_high)}%"
			/>
		{/if}
		{#if row.human_estimate != null}
			<b
				class="diamond"
				title="Humans: {write(row.human_estimate)}"
				style:color="var(--human)"
				style:left="{axis.at(row.human_estimate)}%"
			/>
		{/if}
		{#if row.estimate != null}
			<b
				class={isHuman(row) ? 'diamond' : 'dot'}
				style:color={colourOf(row)}
				style:left="{axis.at(row.estimate)}%"
			/>
		{/if}
		{#if row.reference != null}
			<b class="tick" title="{reference}: {write(row.reference, row.decimals)}" style:left="{axis.at(row.reference)}%" />
		{/if}
		<svelte:fragment slot="value" let:row>
			{#if row.estimate == null}
				<small>{row.note ?? 'not estimated'}</small>
			{:else}
				{#if row.p_value != null && row.p_value <= 0.05}*{/if}
				<span class="estimate" title={row.note}>{write(row.estimate, row.decimals)}</span>
				{#if has(rows, 'ci_low')}
					<small class="bounds">{row.ci_low == null ? '' : `[${write(row.ci_low, row.decimals)}, ${write(row.ci_high, row.decimals)}]`}</small>
				{/if}
			{/if}
		</svelte:fragment>
	</Tracks>
{:else}
	<div class="empty">Not estimated: {reasons.join('; ')}.</div>
{/if}

<style>
	b {
		position: absolute;
		top: 50%;
		width: 10px;
		height: 10px;
		transform: translate(-50%, -50%);
		background: currentColor;
	}
	.dot {
		border-radius: 50%;
	}
	.diamond {
		transform: translate(-50%, -50%) rotate(45deg) scale(0.9);
	}
	.interval {
		width: auto;
		height: 2px;
		transform: translateY(-50%);
	}
	.tick {
		width: 2px;
		height: 16px;
		color: var(--reference);
	}
	.bounds {
		display: inline-block;
		min-width: 7rem;
		white-space: nowrap;
	}
	small {
		font-size: 0.75rem;
		color: var(--muted);
	}
</style>
