<script>
	/** Each has a name, a colour and a shape: dot, diamond, tick, box or hollow. */
	export let entries;
</script>

<div class="legend">
	{#each entries as { name, colour, shape }}
		<span><i class={shape} style:color={colour} />{name}</span>
	{/each}
</div>

<style>
	.legend {
		display: flex;
		flex-wrap: wrap;
		gap: 0.1rem 1.1rem;
		margin-bottom: 0.4rem;
		font-size: 0.8rem;
	}
	span {
		display: inline-flex;
		align-items: center;
		gap: 0.4rem;
	}
	i {
		flex: none;
		width: 10px;
		height: 10px;
		background: currentColor;
	}
	.dot {
		border-radius: 50%;
	}
	.diamond {
		transform: rotate(45deg) scale(0.9);
	}
	.tick {
		width: 2px;
		height: 14px;
	}
	.hollow {
		background: none;
		border: 1px dashed currentColor;
	}
</style>
