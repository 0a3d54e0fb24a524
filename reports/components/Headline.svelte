<!-- The selected simulation's verdicts, gathered by what they say. -->
<script>
	import { QueryLoad } from '@evidence-dev/core-components';
	import { page } from '$app/stores';
	import { count } from './format.js';

	export let data;

	const LEADS = [
		['departs', 'Departs from the humans'],
		['weak', 'Falls short'],
		['holds', 'Holds up'],
		['unclear', 'Suspected, not established'],
		['open', 'Nothing found, not yet settled'],
		['blank', 'Not judged']
	];

	// Faults are spelled out; the rest need only be named.
	function summary(rows, tone) {
		const own = rows.filter((row) => row.tone === tone);
		return ['departs', 'weak'].includes(tone)
			? own.map((row) => `${row.headline}.`).join(' ')
			: own.map((row) => row.topic).join(' · ');
	}
</script>

<QueryLoad {data} let:loaded>
	<span slot="skeleton" aria-busy="true" />
	{@const rows = loaded.error ? [] : Array.from(loaded)}
	{#if rows.length}
		<div class="headline">
			<strong>{rows[0].label}</strong> · {$page.data.outcome.label} ·
			about {count(rows[0].respondents)} respondents compared
			{#if rows[0].is_low_coverage}· <span class="departs">many answers are missing</span>{/if}
			<dl>
				{#each LEADS.filter(([tone]) => summary(rows, tone)) as [tone, lead]}
					<dt class={tone}>{lead}</dt>
					<dd>{summary(rows, tone)}</dd>
				{/each}
			</dl>
		</div>
	{/if}
</QueryLoad>

<style>
	.headline {
		margin-top: 0.6rem;
		padding: 0.6rem 0.9rem;
		border-left: 4px solid var(--simulated);
		background: var(--selected);
	}
	dl {
		display: grid;
		grid-template-columns: auto minmax(0, 1fr);
		column-gap: 1.2rem;
		margin-top: 0.2rem;
		font-size: 0.9rem;
	}
	dt {
		font-weight: 600;
	}
	.departs {
		color: #a8324a;
	}
	.holds {
		color: #06604a;
	}
	@media (max-width: 40rem) {
		dl {
			display: block;
		}
		dt {
			margin-top: 0.3rem;
		}
	}
</style>
