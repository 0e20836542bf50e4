<!-- The offer of a new game session. -->
<script lang="ts"></script>
