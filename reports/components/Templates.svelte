<script>
	export let rows;
</script>

{#each rows as { label, text, is_custom }}
	<details>
		<summary>{label} {#if is_custom}<span class="tag">this study's own</span>{/if}</summary>
		<pre>{text}</pre>
	</details>
{/each}

<style>
	details {
		padding-block: 0.3rem;
		border-top: 1px solid var(--rule);
		font-size: 0.85rem;
	}
	summary {
		cursor: pointer;
	}
	pre {
		margin-top: 0.3rem;
		padding: 0.6rem;
		background: var(--wash);
		white-space: pre-wrap;
	}
</style>
