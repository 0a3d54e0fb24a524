<!-- Says on every page whose answers these are. -->
<script>
	import { count } from './format.js';

	export let study;
	export let arms;
</script>

<p>
	<strong>{study.title}</strong> ·
	{#if study.is_synthetic}
		<span class="tag">{count(study.respondents)} synthetic respondents</span> stand in for the humans.
	{:else}
		{count(study.respondents)} real respondents.
	{/if}
	{#if arms.some((arm) => arm.is_synthetic)}
		Simulations marked synthetic are generated controls, not LLMs.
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
