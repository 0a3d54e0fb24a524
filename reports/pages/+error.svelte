<script>
	import { page } from '$app/stores';
</script>

<h1 class="title">This page cannot be shown</h1>
<p>{$page.error.message}</p>
