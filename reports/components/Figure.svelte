<!-- A titled chart or table, with one line on how to read it, or on how to get its data. -->
<script>
	import { QueryLoad } from '@evidence-dev/core-components';
	import { page } from '$app/stores';

	export let data;
	export let title;
	export let reading;
	/** What to do when there are no rows. */
	export let empty = 'Nothing to show: at least 10 respondents need a usable simulated answer.';
	/** What the figure follows: 'study', 'outcome', 'simulation', or 'arm' for the last two. */
	export let of = 'outcome';

	const NO_ARMS =
		'Nothing is simulated yet. Add models or imports to study.yml, then run respondiff run.';
	const NO_ANSWERS = 'No usable simulated answers yet. Run respondiff run to ask for them.';

	$: ({ arm, arms, outcome } = $page.data);
	$: shownArm = ['arm', 'simulation'].includes(of) ? arm : undefined;
	$: subject = [['arm', 'outcome'].includes(of) && outcome.label, shownArm?.label].filter(Boolean);
	$: isAwaiting = of !== 'study' && !(shownArm ? [arm] : arms).some((each) => each.usable_answers);
	$: advice = !isAwaiting ? empty : arm ? NO_ANSWERS : NO_ARMS;
</script>

<figure>
	<figcaption>
		<h3>
			{title}
			{#if subject.length}<span class="subject">{subject.join(' · ')}</span>{/if}
			{#if shownArm?.is_synthetic}<span class="tag">generated</span>{/if}
		</h3>
	</figcaption>
	<QueryLoad {data} let:loaded>
		<p slot="skeleton" class="empty" aria-busy="true">Loading…</p>
		<p slot="error" let:loaded class="empty" role="alert">Error in Query: {loaded.error.message}</p>
		{#if loaded.length}
			<p class="reading">{reading}</p>
			<slot rows={Array.from(loaded)} />
		{:else}
			<p class="empty">{advice}</p>
		{/if}
	</QueryLoad>
</figure>

<style>
	figure {
		margin-block: 1.2rem 2rem;
	}
	h3 {
		font-weight: 600;
	}
	.subject {
		font-size: 0.9rem;
		font-weight: 400;
		color: var(--muted);
	}
	.subject::before {
		content: '· ';
	}
	figure .reading {
		max-width: none;
		margin: 0.1rem 0 0.6rem;
		font-size: 0.85rem;
		color: var(--muted);
	}
	.empty {
		margin-top: 0.4rem;
		padding: 0.7rem 0.9rem;
		border: 1px dashed #b6bfcc;
		border-radius: 0.3rem;
		font-size: 0.9rem;
		color: var(--muted);
	}
</style>
