<script lang="ts">
  import { tooltip } from '../action';
  import { FORECAST_ACTIONS } from './actions';
  import { forecasting } from './forecasting.svelte';

  const { forecast } = FORECAST_ACTIONS;
</script>

<button
  class="button quiet icon"
  aria-label="Forecast the fight"
  aria-pressed={forecasting.isOpen}
  title={tooltip(forecast)}
  onpointerenter={() => forecasting.warmUp()}
  onclick={forecast.run}
>
  <forecast.icon />
</button>
