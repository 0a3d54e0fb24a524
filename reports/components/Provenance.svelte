<!-- Says on every page whose answers these are. -->
<script>
	import { count } from './format.js';

	export let study;
	export let arms;
	export let outcome;

	$: size = study.respondents ? `About ${count(study.respondents)}` : `Fewer than ${study.smallest_group}`;
</script>

<p>
	<strong>{study.title}</strong> ·
	{#if study.is_synthetic}
		<span class="tag">{size} synthetic respondents</span> stand in for the humans.
	{:else}
		{size} real respondents.
	{/if}
	{#if study.further_profiles}
		About {count(study.further_profiles)} others lend only their profiles.
	{/if}
	{#if study.is_weighted}
		Figures are weighted{#if study.effective_respondents}, with an effective sample size of about
			{count(study.effective_respondents)}{/if}.
	{/if}
	{#if outcome.is_pilot}
		<span class="tag">Unvalidated pilot</span>: no human had this outcome's treatment.
	{:else if outcome.is_unvalidated}
		<span class="tag">Unvalidated</span>: no human was asked this question.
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
