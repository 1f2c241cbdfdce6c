package cluster

import (
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metavalidation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/internal/manifest"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/internal/yamltree"
	"github.com/podplacement/podplacement/placement/fit"
)

const maxPoolsSize = 1 << 20

// poolsFile is the format of --pools, which docs/input.md describes.
type poolsFile struct {
	Pools  []poolEntry `json:"pools"`
	Limits []struct {
		Name string            `json:"name"`
		Left map[string]string `json:"left"`
	} `json:"limits"`
}

type poolEntry struct {
	Name   string            `json:"name"`
	Room   *int32            `json:"room"`
	Like   string            `json:"like"`
	Labels map[string]string `json:"labels"`
	Taints []struct {
		Key    string             `json:"key"`
		Value  string             `json:"value"`
		Effect corev1.TaintEffect `json:"effect"`
	} `json:"taints"`
	Allocatable map[string]string `json:"allocatable"`
	Limit       string            `json:"limit"`
}

// ReadPools reads the named file, or stdin for "-". A pool in it may be like one
// of the dump's nodes.
func (d *Dump) ReadPools(name string, stdin io.Reader) ([]fit.Pool, error) {
	data, err := manifest.Read(name, stdin, maxPoolsSize)
	if err != nil {
		return nil, err
	}
	pools, err := d.parsePools(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %s", manifest.Name(name), printable.String(err.Error()))
	}
	return pools, nil
}

func (d *Dump) parsePools(data []byte) (pools []fit.Pool, err error) {
	var file poolsFile
	documents, _, err := yamltree.Parse(data, maxPoolsSize)
	switch {
	case len(documents) > 1:
		err = fmt.Errorf("line %d: a second document starts here: put all pools in one list", documents[1].Line)
	case err == nil && len(documents) == 1:
		err = yamltree.Decode(documents[0], &file, func(key string) string { return key })
	}
	if err != nil {
		return nil, err
	}
	if len(file.Pools) == 0 {
		return nil, field.Required(field.NewPath("pools"), "a list of pools")
	}

	limits := map[string]*fit.Limit{}
	for i, entry := range file.Limits {
		path := field.NewPath("limits").Index(i)
		if entry.Name == "" || limits[entry.Name] != nil {
			return nil, field.Invalid(path.Child("name"), entry.Name, "each limit needs a name of its own")
		}
		limits[entry.Name] = &fit.Limit{}
		limits[entry.Name].Left, err = withAmounts(nil, entry.Left, path.Child("left"))
		if err != nil {
			return nil, err
		}
	}
	for i, entry := range file.Pools {
		path := field.NewPath("pools").Index(i)
		pool, err := d.pool(entry, path)
		if err != nil {
			return nil, err
		}
		pool.Limit = limits[entry.Limit]
		if entry.Limit != "" && pool.Limit == nil {
			return nil, field.Invalid(path.Child("limit"), entry.Limit, "limits has none of that name")
		}
		pools = append(pools, pool)
	}
	return pools, nil
}

var taintEffects = []corev1.TaintEffect{corev1.TaintEffectNoSchedule, corev1.TaintEffectPreferNoSchedule, corev1.TaintEffectNoExecute}

func (d *Dump) pool(entry poolEntry, path *field.Path) (pool fit.Pool, err error) {
	like, _ := d.Get(Ref{Kind: "Node", Name: entry.Like}).(*corev1.Node)
	switch {
	case entry.Name == "":
		return pool, field.Required(path.Child("name"), "")
	case entry.Room == nil || *entry.Room < 0:
		return pool, field.Required(path.Child("room"), "how many more nodes the pool can have, from 0 up")
	case entry.Like != "" && like == nil:
		return pool, field.Invalid(path.Child("like"), entry.Like, "the cluster has no such node")
	}
	if errs := metavalidation.ValidateLabels(entry.Labels, path.Child("labels")); len(errs) > 0 {
		return pool, errs[0]
	}

	pool = fit.PoolLike(entry.Name, like, int(*entry.Room))
	node := &pool.Template
	node.Labels = labels.Merge(node.Labels, entry.Labels)
	for i, taint := range entry.Taints {
		if errs := metavalidation.ValidateLabels(map[string]string{taint.Key: taint.Value}, path.Child("taints").Index(i)); len(errs) > 0 {
			return pool, errs[0]
		}
		if !slices.Contains(taintEffects, taint.Effect) {
			return pool, field.NotSupported(path.Child("taints").Index(i).Child("effect"), taint.Effect, taintEffects)
		}
		node.Spec.Taints = append(node.Spec.Taints, corev1.Taint{Key: taint.Key, Value: taint.Value, Effect: taint.Effect})
	}
	for name := range entry.Allocatable { // a limit would count the other node's capacity
		delete(node.Status.Capacity, corev1.ResourceName(name))
	}
	node.Status.Allocatable, err = withAmounts(node.Status.Allocatable, entry.Allocatable, path.Child("allocatable"))
	if err == nil && node.Status.Allocatable.Pods().IsZero() {
		err = field.Required(path.Child("allocatable").Key("pods"), "or a node under like")
	}
	return pool, err
}

// hugeExponent matches 1e-999999999, of which apimachinery would work out every digit.
var hugeExponent = regexp.MustCompile(`[eE][-+]?[0-9]{4}`)

func withAmounts(list corev1.ResourceList, amounts map[string]string, path *field.Path) (corev1.ResourceList, error) {
	if list == nil {
		list = corev1.ResourceList{}
	}
	for _, name := range slices.Sorted(maps.Keys(amounts)) {
		invalid := field.Invalid(path.Key(name), amounts[name], "must be an amount such as 4, 500m or 16Gi")
		if hugeExponent.MatchString(amounts[name]) {
			return nil, invalid
		}
		amount, err := resource.ParseQuantity(amounts[name])
		if err != nil || amount.Sign() < 0 {
			return nil, invalid
		}
		list[corev1.ResourceName(name)] = amount
	}
	return list, nil
}
