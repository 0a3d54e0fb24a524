<!-- A row's readable name, which must say so if a script generated its answers. -->
<script>
	export let row;
</script>

{row.label}
{#if row.is_synthetic && !/synthetic/i.test(row.label)}<span class="tag">synthetic</span>{/if}
