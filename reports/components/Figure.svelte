<!-- A titled chart or table, with one line on how to read it, or on how to get its data. -->
<script>
	import { QueryLoad } from '@evidence-dev/core-components';
	import { page } from '$app/stores';

	export let data;
	export let title;
	export let reading;
	/** What to do when there are no rows. Commands and keys go in backticks. */
	export let empty = `Nothing to show: at least ${$page.data.study.smallest_group} respondents need a usable simulated answer.`;
	/** What the figure follows: 'study', 'outcome', or 'arm' for both outcome and simulation. */
	export let of = 'outcome';

	const NO_ARMS =
		'Nothing is simulated yet. Add `models` or `imports` to study.yml, then use `respondiff run`.';
	const NO_ANSWERS = 'No usable simulated answers yet. Use `respondiff run` to ask for them.';
	const NO_HUMANS = 'No human was asked this. What has been simulated is under Estimates.';

	$: ({ arm, arms, outcome } = $page.data);
	$: isAwaiting = of !== 'study' && !(of === 'arm' ? [arm] : arms).some((each) => each && each.usable_answers !== 0);
	$: reason = outcome.is_unvalidated && of !== 'study' ? NO_HUMANS : empty;
	$: advice = !isAwaiting ? reason : arm ? NO_ANSWERS : NO_ARMS;
</script>

<figure>
	<figcaption>
		<h3>{title}</h3>
		{#if of !== 'study'}
			<span class="subject">
				{outcome.label}
				{#if of === 'arm' && arm}· {arm.label}{/if}
			</span>
		{/if}
	</figcaption>
	<QueryLoad {data} let:loaded>
		<div slot="skeleton" class="empty" aria-busy="true">Loading…</div>
		<p slot="error" let:loaded class="empty" role="alert">Error in Query: {loaded.error.message}</p>
		{#if loaded.length}
			<p class="reading">{reading}</p>
			<slot rows={Array.from(loaded)} />
		{:else}
			<div class="empty">
				{#each advice.split('`') as part, i}{#if i % 2}<code>{part}</code>{:else}{part}{/if}{/each}
			</div>
		{/if}
	</QueryLoad>
</figure>

<style>
	figure {
		margin-block: 1.2rem 2rem;
	}
	figcaption {
		display: flex;
		flex-wrap: wrap;
		align-items: baseline;
		column-gap: 0.8rem;
	}
	h3 {
		font-weight: 600;
	}
	.subject {
		min-width: 0;
		font-size: 0.85rem;
		color: var(--muted);
	}
	.reading {
		margin: 0.1rem 0 0.6rem;
		font-size: 0.85rem;
		color: var(--muted);
	}
	code {
		font-size: 0.85em;
		color: var(--ink);
	}
</style>
