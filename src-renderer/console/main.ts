import './first-snapshot';
import './jitless';
import '@ui/tokens.css';
import '@ui/controls.css';
import { mount } from 'svelte';
import App from './App.svelte';

mount(App, { target: document.body });
