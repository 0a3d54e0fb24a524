<!-- Says on every page whose answers these are. -->
<script>
	import { count } from './format.js';

	export let study;
	export let arms;
</script>

<p>
	<strong>{study.title}</strong>
	{#if study.is_synthetic}
		<span class="tag">{count(study.respondents)} synthetic respondents</span> They were generated,
		so "humans" here are not real people.
	{:else}
		· {count(study.respondents)} real respondents.
	{/if}
	{#if arms.some((arm) => arm.is_synthetic)}
		Simulations tagged <span class="tag">generated</span> come from a script, not from an LLM.
	{/if}
</p>

<style>
	p {
		margin-top: 0.9rem;
		font-size: 0.85rem;
		color: var(--muted);
	}
	strong {
		color: var(--ink);
		font-weight: 600;
	}
</style>
