import './early-fonts';
import './first-snapshot';
import './jitless';
import '@ui/tokens.css';
import '@ui/buttons.css';
import '@ui/fields.css';
import '@ui/layout.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { ignoreStrayInput } from './stray-input';

ignoreStrayInput();
mount(App, { target: document.body });
