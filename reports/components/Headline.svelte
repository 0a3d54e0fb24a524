<!-- The selected simulation's verdicts, in a line or two. -->
<script>
	import { QueryLoad } from '@evidence-dev/core-components';
	import Name from './Name.svelte';

	export let data;

	const LEADS = [
		['departs', 'Departs from the humans in'],
		['weak', 'Falls short in'],
		['holds', 'Holds up in'],
		['unclear', 'The data cannot tell for']
	];
	const listed = new Intl.ListFormat('en-GB');
	const topics = (rows, tone) =>
		rows.filter((row) => row.tone === tone).map(({ topic }) => topic[0].toLowerCase() + topic.slice(1));
</script>

<QueryLoad {data} let:loaded>
	<span slot="skeleton" aria-busy="true" />
	{@const rows = loaded.error ? [] : Array.from(loaded)}
	{#if rows.length}
		<div class="headline">
			<strong><Name row={rows[0]} /></strong>
			{#each LEADS.filter(([tone]) => topics(rows, tone).length) as [tone, lead]}
				{' '}<span class={tone}>{lead}</span> {listed.format(topics(rows, tone))}.
			{/each}
			{#if rows[0].is_low_coverage}Many of its answers are missing, so read these with care.{/if}
		</div>
	{/if}
</QueryLoad>

<style>
	.headline {
		margin-top: 0.6rem;
		padding: 0.6rem 0.9rem;
		border-left: 4px solid var(--simulated);
		background: var(--selected);
		font-size: 0.95rem;
	}
	strong {
		display: block;
	}
	span {
		font-weight: 600;
	}
	.departs {
		color: #a8324a;
	}
	.holds {
		color: #06604a;
	}
</style>
