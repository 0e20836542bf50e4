<script lang="ts">
  import { onMount } from 'svelte';
  import { workspace } from '../workspace/workspace';
  import { fontsLoaded } from './early-fonts';
  import { bindActions } from './keys';
  import Safekeeping from './safekeeping/Safekeeping.svelte';
  import { session } from './session.svelte';
  import Console from './shell/Console.svelte';
  import Toast from './shell/Toast.svelte';
  import Welcome from './shell/Welcome.svelte';

  onMount(bindActions);

  const fileName = $derived(session.snapshot?.fileName);
  const hue = $derived(session.snapshot ? `${session.system.hue}` : null);
  const title = $derived(session.snapshot ? `${session.state.settings.name} · Spellwarden` : 'Spellwarden');

  // Before the views measure themselves, or the whole page would be styled twice.
  $effect.pre(() => {
    document.documentElement.dataset.theme = workspace.theme.value;
    document.documentElement.style.setProperty('--hue', hue);
  });
</script>

<svelte:head><title>{title}</title></svelte:head>

{#await fontsLoaded then}
  {#if session.snapshot}
    {#key fileName}<Console />{/key}
  {:else if session.snapshot === null}
    <Welcome />
  {/if}
{/await}
<Safekeeping />
<Toast />
