package input

import (
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func settingsOf(script string) (Fields, error) {
	return NewFolder(fstest.MapFS{
		"config.ts":  {Data: []byte(script)},
		"lists.ts":   {Data: []byte("export const gm: string[] = ['gm']; export default {list: gm}")},
		"lists.json": {Data: []byte(`{"list": ["json"]}`)},
		"loop.js":    {Data: []byte("export {list} from './config'")},
	}, "", "").Settings("config.ts")
}

const computed = "computed"

var scripts = map[string]string{
	`module.exports = {list: ['a', "b\'s", ` + "`c`" + `]}`: "a b's c",
	`exports.list = ['a']`: "a",
	`const list = ['a'] as const; export default defineConfig({list})`:                   "a",
	`const c = {'list': ['a']}; export {c as default}`:                                   "a",
	`export default async () => ({list: ['a' + '/b']})`:                                  "a/b",
	`export default function () { const x = 'a'; return {list: [` + "`${x}/**`" + `]} }`: "a/**",
	`const more = () => ['b']; export default {list: ['a'].concat(more())}`:              "a b",
	`import {gm} from './lists.js'; export default {list: [...gm, 'a']}`:                 "gm a",
	`import * as all from './lists'; export default {list: all.gm}`:                      "gm",
	`const {list} = require('./lists.json'); module.exports = {list}`:                    "json",
	`import base from './lists'; export default mergeConfig(base, {title: 'x'})`:         "gm",
	`export default {...(x ? {title: 'a'} : {}), other: f(), /* list: ['no'] */}`:        "",
	`import base from 'pkg'; export default {...base, list: ['a']}`:                      "a",
	`import base from 'pkg'; export default {list: ['a'], ...base}`:                      computed,
	`export default {list: process.env.GM ? [] : ['gm']}`:                                computed,
	`export default {list: [!x && 'gm']}`:                                                computed,
	`export default {list: ['gm'].map(x => x + '/**')}`:                                  computed,
	`export default {[key]: ['gm']}`:                                                     computed,
	`let list = []; if (x) list = ['gm']; export default {list}`:                         computed,
	`const c = {list: []}; c.list.push('gm'); export default c`:                          computed,
	`const c = {}; Object.assign(c, {list: ['gm']}); export default c`:                   computed,
	`module.exports = {}; if (x) module.exports.list = ['gm']`:                           computed,
	`if (x) { module.exports = {} } else { module.exports = {list: ['gm']} }`:            computed,
	`const c = {list: []}; const same = c.list; same.push('gm'); export default c`:       computed,
	`const c = {}; function hide(x) { x.list = ['gm'] } hide(c); export default c`:       computed,
	`const c = {}; c[key] = ['gm']; export default c`:                                    computed,
	`export default ({mode}) => { if (mode) return {}; return {list: ['gm']} }`:          computed,
	`export default {get list() { return ['gm'] }}`:                                      computed,
	`import {list} from './loop'; export default {list}`:                                 computed,
	`const list = [...list]; export default {list}`:                                      computed,
	`export default makeConfig()`:                                                        computed,
}

func TestAScriptIsWorkedOutAsFarAsPlainDataGoes(t *testing.T) {
	for script, want := range scripts {
		settings, err := settingsOf(script)
		require.NoError(t, err, script)
		got := strings.Join(settings.Get("list").Texts(), " ")
		if !settings.Get("list").IsKnown() {
			got = computed
		}
		assert.Equal(t, want, got, script)
	}
}

func TestAFaultyScriptGivesItsLine(t *testing.T) {
	_, err := settingsOf("export default {\n  a: [,\n}")
	assert.ErrorContains(t, err, "config.ts:3: ")
}

func FuzzScript(f *testing.F) {
	for script := range scripts {
		f.Add(script)
	}
	f.Fuzz(func(t *testing.T, script string) {
		if settings, err := settingsOf(script); err == nil {
			assert.LessOrEqual(t, len(settings.Get("list").Plugins()), 1_000_000)
		}
	})
}

func TestTime(t *testing.T) {
	zone := time.FixedZone("", -8*60*60)
	for text, want := range map[string]string{
		"2030-01-02": "2030-01-02T08:00:00Z", "2030-01-02 23:30": "2030-01-03T07:30:00Z", "2030-01-02T23:30:05.5Z": "2030-01-02T23:30:05Z",
		"2030-1-2 23:30:00 +0100": "2030-01-02T22:30:00Z", "2030-01-02 23:30:00 UTC": "2030-01-02T23:30:00Z", "02 Jan 2030": "2030-01-02T08:00:00Z",
		"2030-01-02-a-post": "2030-01-02T08:00:00Z", "soon": "0001-01-01T00:00:00Z",
	} {
		assert.Equal(t, want, TextValue(text).Time(zone).UTC().Format(time.RFC3339), text)
	}
}
