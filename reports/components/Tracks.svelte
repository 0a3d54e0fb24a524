<!-- Labelled rows on one shared axis. Being HTML, long names wrap and nothing in them is run. -->
<script>
	import { page } from '$app/stores';
	import { grouped } from './rows.js';

	export let rows;
	export let axis;
	export let axisTitle;
	export let tickFormat = (tick) => String(tick).replace('-', '−');

	$: ticks = axis.ticks.map((tick) => ({ left: `${axis.at(tick)}%`, text: tickFormat(tick) }));
</script>

<div class="tracks">
	{#if rows.length > 15}
		<!-- The axis at the foot of a long chart is out of sight from its top. -->
		<div class="row">
			<div class="track axis">
				{#each ticks as { left, text }}<span style:left>{text}</span>{/each}
			</div>
		</div>
	{/if}
	{#each grouped(rows, 'heading') as [heading, members]}
		{#if heading}<div class="heading">{heading}</div>{/if}
		{#each members as row}
			<div class="row" class:selected={row.arm && row.arm === $page.data.arm?.arm}>
				<div class="name">{row.label}</div>
				<div class="track">
					{#each axis.ticks as tick}
						<i class:zero={tick === 0} style:left="{axis.at(tick)}%" />
					{/each}
					<slot {row} />
				</div>
				<div class="value"><slot name="value" {row} /></div>
			</div>
		{/each}
	{/each}
	<div class="row">
		<div class="track axis">
			{#each ticks as { left, text }}<span style:left>{text}</span>{/each}
			<div>{axisTitle}</div>
		</div>
	</div>
</div>

<style>
	.tracks {
		font-size: 0.85rem;
		font-variant-numeric: tabular-nums;
	}
	.heading {
		padding: 0.6rem 0.3rem 0.1rem;
		font-weight: 600;
	}
	.row {
		display: grid;
		grid-template: 'name track value' / minmax(0, 5fr) minmax(0, 8fr) 12rem;
		column-gap: 1.4rem;
		padding-inline: 0.3rem;
	}
	.row:has(.name):hover {
		background: var(--wash);
	}
	.selected {
		background: var(--selected);
	}
	.name,
	.value {
		align-self: center;
		padding-block: 0.2rem;
		line-height: 1.25;
	}
	.name {
		grid-area: name;
	}
	.value {
		grid-area: value;
		text-align: right;
	}
	.track {
		grid-area: track;
		position: relative;
		min-height: 1.6rem;
	}
	i {
		position: absolute;
		inset-block: 0;
		border-left: 1px solid var(--rule);
	}
	i.zero {
		border-color: #8b95a5;
	}
	.axis {
		padding-top: 1.2rem;
		text-align: center;
		font-size: 0.78rem;
		color: var(--muted);
	}
	.axis span {
		position: absolute;
		top: 0.1rem;
		transform: translateX(-50%);
	}
	@media (max-width: 46rem) {
		.row {
			grid-template: 'name value' 'track track' / minmax(0, 1fr) auto;
		}
		.track {
			min-height: 1.1rem;
			margin: 0 0.7rem 0.3rem;
		}
		.value {
			max-width: 12rem;
		}
	}
</style>
