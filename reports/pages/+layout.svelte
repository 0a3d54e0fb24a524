<script>
	import { ensureInputContext } from '@evidence-dev/sdk/utils/svelte';
	import { writable } from 'svelte/store';
	import { base } from '$app/paths';
	import { page } from '$app/stores';
	import Provenance from '$lib/Provenance.svelte';
	import Selectors from '$lib/Selectors.svelte';
	import '../app.css';
	import '$lib/report.css';

	export let data;

	const PAGES = [
		['', 'Verdicts'],
		['estimates/', 'Estimates'],
		['effects/', 'Effects', (outcome) => outcome.treatment],
		['distributions/', 'Distributions'],
		['structure/', 'Structure'],
		['features/', 'Features'],
		['reasoning/', 'Reasoning'],
		['run/', 'The run'],
		['glossary/', 'Glossary']
	];

	// A page with a test is offered only where one of the study's outcomes passes it.
	$: pages = PAGES.filter(([, , applies]) => !applies || data.outcomes.some(applies));

	const inputs = ensureInputContext(writable(data.inputs));
	$: inputs.set(data.inputs);

	document.getElementById('opening')?.remove();
	document.getElementById('__evidence_project_splash')?.remove();
	document.documentElement.dataset.theme = 'light';
</script>

<header>
	<div class="column top">
		<span class="brand">respondiff</span>
		<nav>
			{#each pages as [path, name]}
				<a
					href="{base}/{path}{$page.url.search}"
					aria-current={$page.url.pathname === `${base}/${path}` ? 'page' : null}>{name}</a
				>
			{/each}
		</nav>
	</div>
</header>
<div class="controls">
	<div class="column"><Selectors selection={data} /></div>
</div>
<main class="column">
	<Provenance study={data.study} arms={data.arms} outcome={data.outcome} />
	<article class="markdown"><slot /></article>
</main>
<footer class="column">
	Findings describe this sample, {data.study.is_weighted ? 'weighted' : 'unweighted'}. Only aggregates are shown, and groups of fewer than
	{data.study.smallest_group} respondents are withheld. "The paper" is <cite>Overstating Attitudes,
	Ignoring Networks: LLM Biases in Simulating Misinformation Susceptibility</cite>. Made with
	respondiff and Evidence.
</footer>

<style>
	.column {
		max-width: 74rem;
		margin: 0 auto;
		padding-inline: 1rem;
	}
	header {
		background: var(--ink);
		color: white;
	}
	.top,
	nav {
		display: flex;
		flex-wrap: wrap;
		align-items: baseline;
		column-gap: 1.4rem;
	}
	.brand {
		font-weight: 700;
		padding-block: 0.6rem;
	}
	nav a {
		padding-block: 0.6rem;
		font-size: 0.9rem;
		color: #cbd5e1;
	}
	nav a:hover,
	nav a[aria-current] {
		color: white;
		box-shadow: inset 0 -3px white;
	}
	.controls {
		position: sticky;
		top: 0;
		z-index: 20;
		background: var(--wash);
		border-bottom: 1px solid var(--rule);
	}
	footer {
		margin-top: 3rem;
		padding-bottom: 2rem;
		font-size: 0.8rem;
		color: var(--muted);
	}
	@media (max-width: 40rem) {
		.brand {
			display: none;
		}
		nav {
			flex: 1;
			display: grid;
			grid-template-columns: repeat(4, auto);
			text-align: center;
			column-gap: 0;
		}
		.controls {
			position: static;
		}
	}
	@media print {
		header {
			display: none;
		}
		.controls {
			position: static;
		}
	}
</style>
