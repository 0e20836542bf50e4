<script lang="ts">
  interface Props {
    label: string;
    value: string;
    placeholder?: string;
    onchange: (value: string) => void;
  }
  const { label, value, placeholder = 'Markdown. Dice become buttons.', onchange }: Props = $props();
</script>

<label class="field">
  <span class="label">{label}</span>
  <textarea {value} {placeholder} oninput={(event) => onchange(event.currentTarget.value)}></textarea>
</label>
