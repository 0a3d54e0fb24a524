<!-- Links that select one of several outcomes, where the selected one has nothing on this page. -->
<script>
	import { page } from '$app/stores';

	export let outcomes;

	function selecting(outcome, url) {
		const parameters = new URLSearchParams(url.search);
		parameters.set('outcome', outcome.outcome);
		return `?${parameters}`;
	}
</script>

<div class="empty">
	<slot />
	{#each outcomes as outcome, i}
		{i ? ' · ' : ''}<a href={selecting(outcome, $page.url)}>{outcome.label}</a>
	{/each}
</div>

<style>
	a {
		color: var(--simulated);
		text-decoration: underline;
	}
</style>
