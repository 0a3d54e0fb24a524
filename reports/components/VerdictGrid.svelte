<script>
	import { page } from '$app/stores';
	import Verdict from './Verdict.svelte';
	import { count, percent } from './format.js';
	import { firstOfEach, grouped } from './rows.js';
	import { select } from './selection.js';

	export let rows;

	$: arms = grouped(rows, 'arm');
	$: isLong = arms.length > 20;
	$: topics = firstOfEach(rows, 'topic_position').sort((a, b) => a.topic_position - b.topic_position);
</script>

<div class="sheet" class:long={isLong}>
	<table>
		<thead>
			<tr>
				<th class="first">Simulation</th>
				{#each topics as { topic }}<th>{topic}</th>{/each}
				<th>n</th>
				<th>Coverage</th>
			</tr>
		</thead>
		<tbody>
			{#each arms as [arm, cells]}
				<tr class:selected={arm === $page.data.arm?.arm}>
					<th scope="row" class="first">
						<button on:click={() => select('arm', arm)}>{cells[0].label}</button>
					</th>
					{#each topics as { topic_position }}
						{@const row = cells.find((cell) => cell.topic_position === topic_position)}
						<td>{#if row}<Verdict {row} />{/if}</td>
					{/each}
					<td class="size">{count(cells[0].respondents)}</td>
					<td class="size" class:low={cells[0].is_low_coverage}>
						{percent(cells[0].coverage)}{cells[0].is_low_coverage ? ', low' : ''}
					</td>
				</tr>
			{/each}
		</tbody>
	</table>
</div>
{#if isLong}<p>Scroll the grid for all {arms.length} simulations.</p>{/if}

<style>
	@media screen {
		.long {
			max-height: 28.5rem;
			border-bottom: 1px solid var(--rule);
		}
	}
	p {
		margin-top: 0.3rem;
		font-size: 0.8rem;
		color: var(--muted);
	}
	.sheet th,
	.sheet td {
		padding: 1.5px;
		border: 0;
		text-align: center;
	}
	td {
		width: 6rem;
		white-space: nowrap;
	}
	.sheet thead th {
		padding-inline: 0.3rem;
		font-size: 0.74rem;
		position: sticky;
		top: 0;
		background: white;
	}
	.sheet .first {
		position: sticky;
		left: 0;
		width: 22%;
		min-width: 7.5rem;
		padding-inline: 0.3rem;
		text-align: left;
		line-height: 1.2;
	}
	.sheet thead .first {
		z-index: 1;
	}
	tr:not(.selected) .first {
		background: white;
	}
	button {
		text-align: inherit;
	}
	button:hover {
		text-decoration: underline;
	}
	.sheet .size {
		width: 1%;
		padding-inline: 0.4rem;
	}
	.low {
		font-weight: 600;
		color: #a8324a;
	}
</style>
