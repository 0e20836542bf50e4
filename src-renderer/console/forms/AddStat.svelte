<!-- For a game in which the GM adds stats as they go. It is no form, so that it can sit inside one. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { session } from '../session.svelte';

  let name = $state('');
  let refusal = $state('');

  async function add(event: Event) {
    event.preventDefault();
    const result = await session.run({ type: 'addStat', name });
    refusal = result.ok ? '' : result.reason;
    if (result.ok) name = '';
  }
</script>

{#if session.system.takesStats}
  <div class="row wrap">
    <input
      aria-label="New stat’s name"
      placeholder="A stat, such as Dexterity"
      autocomplete="off"
      bind:value={name}
      onkeydown={(event) => event.key === 'Enter' && !event.isComposing && name.trim() && add(event)}
    />
    <button type="button" class="button" onclick={add}><Plus />Add a stat</button>
    {#if refusal}<p class="problem" role="alert">{refusal}</p>{/if}
  </div>
{/if}

<style>
  input {
    width: 15rem;
  }
</style>
