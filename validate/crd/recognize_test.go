package crd_test

import (
	"strings"
	"testing"
)

func TestFindsPlacement(t *testing.T) {
	cases := map[string]checkCase{
		"in a list and in a map": {
			spec: `pools: {type: array, items: {type: object, properties: {roles: {type: object, additionalProperties:
				{type: object, properties: {nodeSelector: {type: object}}}}}}}`,
			want: []string{"pools[*].roles[*].nodeSelector pruned"},
		},
		"in a map that has its name": {
			spec: `tolerations: {type: object, additionalProperties: {type: array, items: {type: object, properties:
				{key: $string, operator: $string, value: $string, effect: $string}}}}`,
			want: []string{"tolerations[*][*].tolerationSeconds pruned"},
		},
		"with a suffix, by its shape": {
			spec: `nodeSelectorOverride: {type: object, properties: {additionalProperties: $string}}`,
			want: []string{"nodeSelectorOverride pruned"},
		},
		"antiAffinity, by its shape": {
			spec: `antiAffinity: {type: object, properties: {requiredDuringSchedulingIgnoredDuringExecution: {type: array, items: $open}}}`,
			want: []string{
				"antiAffinity.preferredDuringSchedulingIgnoredDuringExecution pruned",
				"antiAffinity.requiredDuringSchedulingIgnoredDuringExecution[*] unchecked",
			},
		},
		"inside an affinity of the operator's own": {
			spec: `affinity: {type: object, properties: {preset: $string, zone: $string, nodeAffinity: {type: object}}}`,
			want: []string{"affinity.nodeAffinity pruned"},
		},
		"beside a preset": {
			spec: `affinity: {type: object, properties: {podAntiAffinity: $string, nodeAffinity: {type: object}}}`,
			want: []string{"affinity.nodeAffinity pruned"},
		},
		"added to an affinity": {
			spec: `affinity: {type: object, properties: {nodeAffinity: {type: object, properties: {$nodeAffinity}}, nodeSelector: {type: object}}}`,
			want: []string{"affinity.podAffinity pruned", "affinity.podAntiAffinity pruned", "affinity.nodeSelector pruned"},
		},
		"with a misspelled field": {
			spec: `nodeAffinity: {type: object, properties: {preferredDuringScheduling: $open, requiredDuringSchedulingIgnoredDuringExecution: $open}}`,
			want: []string{
				"nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution pruned",
				"nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution unchecked",
			},
		},
		"with additionalProperties for its fields": {
			spec: `affinity: {type: object, properties: {additionalProperties: $open}}`,
			want: []string{"affinity.nodeAffinity pruned", "affinity.podAffinity pruned", "affinity.podAntiAffinity pruned"},
		},
		"with items that mean nothing": {spec: `nodeAffinity: {type: object, items: $string, properties: {$nodeAffinity}}`},
		"once, when a label has its name": {
			spec: `nodeSelector: {type: object, properties: {a.io/schedulerName: {}}}`,
			want: []string{"nodeSelector pruned"},
		},
		"a name of the wrong type": {spec: `priorityClassName: {type: integer}`, want: []string{"priorityClassName refused"}},
		"a name with no type":      {spec: `web_scheduler_name: {}`, want: []string{"web_scheduler_name unchecked"}},
		"labels of any type": {
			spec: `nodeSelector: {type: object, additionalProperties: {}}`,
			want: []string{"nodeSelector[*] unchecked"},
		},
	}
	for _, name := range strings.Fields(`nodeSelector node_selector node-selector webNodeSelector task_node_selector affinity
		task_affinity backupAffinity nodeAffinity node_affinity podAffinity podAntiAffinity pod_anti_affinity webPodAntiAffinity`) {
		cases[name] = checkCase{spec: name + `: {type: object}`, want: []string{name + " pruned"}}
	}
	for _, name := range strings.Fields(`tolerations toleRations web_tolerations topologySpreadConstraints task_topology_spread_constraints`) {
		cases[name] = checkCase{spec: name + `: {type: array, items: {type: object}}`, want: []string{name + "[*] pruned"}}
	}
	runChecks(t, cases)
}

func TestSilentOnLookalikes(t *testing.T) {
	cases := map[string]checkCase{
		"a selector of its own design": {spec: `nodeSelector: {type: object, properties: {key: $string, value: $string}}`},
		"a map of selectors":           {spec: `nodeSelector: {type: object, additionalProperties: $open}`},
		"a selector under a label":     {spec: `nodeSelector: {type: object, properties: {a.io/b: {type: object, properties: {in: $string}}}}`},
		"counts by selector":           {spec: `nodeSelectorCounts: {type: object, additionalProperties: {type: integer}}`},
		"affinity as labels":           {spec: `affinity: {type: object, additionalProperties: $string}`},
		"affinity of its own design":   {spec: `affinity: {type: object, properties: {nodeAntiAffinity: {type: object}}}`},
		"a part of its own design": {
			spec: `affinity: {type: object, properties: {podAntiAffinity: {type: object, properties: {type: $string}}}}`,
		},
		"a list of requirements":    {spec: `nodeAffinity: {type: array, items: {type: object, properties: {key: $string}}}`},
		"a list of open affinities": {spec: `affinity: {type: array, items: $open}`},
		"tolerations as text":       {spec: `tolerations: {type: array, items: $string}`},
		"tolerations as a map":      {spec: `tolerations: {type: object, additionalProperties: true}`},
		"a required field of its own": {
			spec: `tolerations: {type: array, items: {type: object, required: [kind], properties: {key: $string, value: $string, kind: $string}}}`,
		},
		"labels under a longer name": {spec: `nodeSelectorKeys: {type: object, properties: {a.io/b: $string}}`},
		"a name inside a longer one": {spec: `schedulerNameRef: {}`},
		"a map to drop":              {spec: `dropInherited: {type: object, additionalProperties: {}}`},
		"a switch":                   {spec: `useSchedulerName: {type: boolean}, tolerations: {type: boolean}`},
		"a name as an object":        {spec: `schedulerName: {type: object}`},
		"another list to drop":       {spec: `dropInherited: {type: boolean}, drop_inherited: {type: array, items: {type: integer}}`},
	}
	for _, name := range strings.Fields(`sessionAffinity session_affinity readAffinity cpuAffinity clusterAffinity
		antiAffinity nodeAntiAffinity volumeNodeAffinity sessionAffinityConfig nodeSelectorRef tolerationsPolicy`) {
		cases[name] = checkCase{spec: name + `: {type: object}`}
	}
	runChecks(t, cases)

	if findings := check(t, readFile(t, fixtures+"lookalikes.yaml")); len(findings) > 0 {
		t.Errorf("lookalikes.yaml: %v", findings)
	}
}
