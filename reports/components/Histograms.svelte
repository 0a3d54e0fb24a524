<!-- Humans and a simulation overlaid, one panel to a `panel`, all on the same vertical scale. -->
<script>
	import Legend from './Legend.svelte';
	import { axisFor } from './axis.js';
	import { count, finePercent, percent, three } from './format.js';
	import { grouped } from './rows.js';

	export let rows;
	export let axisTitle;
	export let shareTitle;

	const SERIES = [
		{ column: 'human_share', most: 'human_at_most', name: 'Humans', colour: 'var(--human)', shape: 'box' },
		{ column: 'simulated_share', most: 'simulated_at_most', name: 'Simulated', colour: 'var(--simulated)', shape: 'box' }
	];
	const WITHHELD = { name: 'Withheld: at most this high', colour: 'var(--muted)', shape: 'hollow' };

	// A withheld bar is drawn as an outline of the most that it could be.
	const height = (row, column, most) => row[column] ?? row[most];

	$: axis = axisFor(rows.flatMap((row) => SERIES.map(({ column, most }) => height(row, column, most))));
	$: hasWithheld = rows.some((row) => SERIES.some(({ column }) => row[column] == null));
	$: panels = grouped(rows, 'panel').map(([, bins]) => bins);
</script>

<Legend entries={hasWithheld ? [...SERIES, WITHHELD] : SERIES} />
<div class="panels">
	{#each panels as bins}
		{@const { claim_text, emd, noise_floor, respondents, decimals } = bins[0]}
		<section>
			<h4>{claim_text ?? ''}</h4>
			<div class="chart">
				<div class="share-title">{shareTitle}</div>
				<div class="plot">
					{#each axis.ticks as tick}
						<i style:bottom="{axis.at(tick)}%"><span>{percent(tick)}</span></i>
					{/each}
					{#each bins as bin}
						<div class="bin">
							{#each SERIES as { column, most, name, colour }}
								<b
									class:withheld={bin[column] == null}
									title="{name}: {bin[column] == null ? 'withheld' : finePercent(bin[column])}"
									style:color={colour}
									style:height="{axis.at(height(bin, column, most))}%"
								/>
							{/each}
							<span>{+bin.point.toFixed(1)}</span>
						</div>
					{/each}
				</div>
			</div>
			<p>
				{axisTitle}<br />EMD {three(emd, decimals)}, noise floor {three(noise_floor, decimals)},
				n ≈ {count(respondents)}
			</p>
		</section>
	{/each}
</div>

<style>
	.panels {
		display: grid;
		grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
		column-gap: 2rem;
	}
	section {
		display: grid;
		grid-row: span 3;
		grid-template-rows: subgrid;
		max-width: 44rem;
		font-size: 0.75rem;
		color: var(--muted);
	}
	h4 {
		align-self: end;
		min-width: 0;
		margin-block: 0.5rem 0.8rem;
		font-size: 0.85rem;
		line-height: 1.3;
		color: var(--ink);
	}
	.chart {
		display: flex;
		gap: 2.3rem;
	}
	.share-title {
		writing-mode: vertical-rl;
		rotate: 180deg;
		text-align: center;
	}
	.plot {
		position: relative;
		flex: 1;
		display: flex;
		height: 9rem;
	}
	i {
		position: absolute;
		inset-inline: 0;
		border-top: 1px solid var(--rule);
		font-style: normal;
	}
	i span {
		position: absolute;
		right: calc(100% + 0.3rem);
		transform: translateY(-50%);
		white-space: nowrap;
	}
	.bin {
		position: relative;
		flex: 1;
		display: flex;
		align-items: end;
		justify-content: center;
	}
	.bin span {
		position: absolute;
		top: 100%;
		white-space: nowrap;
	}
	b {
		width: 38%;
		background: currentColor;
	}
	.withheld {
		background: none;
		border: 1px dashed currentColor;
		border-bottom: 0;
	}
	p {
		margin: 1.2rem 0 0.6rem 3.4rem;
		text-align: center;
	}
</style>
