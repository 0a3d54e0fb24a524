<!-- Says on every page whose answers these are. -->
<script>
	import { count } from './format.js';

	export let study;
	export let arms;

	$: size = study.respondents ? `About ${count(study.respondents)}` : `Fewer than ${study.smallest_group}`;
</script>

<p>
	<strong>{study.title}</strong> ·
	{#if study.is_synthetic}
		<span class="tag">{size} synthetic respondents</span> stand in for the humans.
	{:else}
		{size} real respondents.
	{/if}
	{#if arms.some((arm) => arm.is_synthetic)}
		Simulations marked synthetic are generated controls, not LLMs.
	{/if}
	Counts and figures are rounded for privacy.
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
