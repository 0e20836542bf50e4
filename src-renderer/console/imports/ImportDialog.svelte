<!-- The preview of an import. -->
<script lang="ts"></script>
