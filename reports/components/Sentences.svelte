<!-- Verdicts in full. -->
<script>
	import Verdict from './Verdict.svelte';

	export let rows;
</script>

<dl>
	{#each rows as row}
		<div>
			<dt>{row.topic}</dt>
			<dd><Verdict {row} /></dd>
			<dd class="sentence">{row.headline}<span>: {row.evidence}.</span></dd>
		</div>
	{/each}
</dl>

<style>
	div {
		display: grid;
		grid-template-columns: 12rem 6.5rem minmax(0, 1fr);
		align-items: baseline;
		gap: 0.2rem 1rem;
		padding-block: 0.45rem;
		border-top: 1px solid var(--rule);
		font-size: 0.9rem;
	}
	span {
		font-size: 0.82rem;
		color: var(--muted);
	}
	dt {
		min-width: 0;
		font-weight: 600;
	}
	@media (max-width: 46rem) {
		div {
			grid-template-columns: minmax(0, 1fr) 6.5rem;
		}
		.sentence {
			grid-column: span 2;
		}
	}
</style>
