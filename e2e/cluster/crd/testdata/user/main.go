// Command user calls the generated code, and so compiles only if there is some.
package main

import (
	"log"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	v1 "example.com/operator/v1"
	apply "example.com/operator/v1/applyconfiguration/operator/v1"
	"github.com/podplacement/podplacement/placement"
)

var _ = []runtime.Object{&v1.Camel{}, &v1.Snake{}, &v1.Platform{}}

var _ = apply.Snake("a", "default").WithSpec(apply.SnakeSpec().WithSchedulerName("a").WithList(placement.SnakeCase{}))

var _ = apply.Camel("a", "default").WithSpec(apply.CamelSpec().
	WithTolerations(corev1.Toleration{}).
	WithDropInherited(placement.FieldAffinity).
	WithPointer(placement.Scheduling{}))

func main() {
	labels := map[string]string{"zone": "a"}
	s := placement.Scheduling{NodeSelector: labels}
	copied := (&v1.CamelSpec{
		Scheduling: s, Named: s, Pointer: &s,
		List: []placement.Scheduling{s},
		Map:  map[string]placement.Scheduling{"a": s},
	}).DeepCopy()
	clear(labels)
	for i, s := range []placement.Scheduling{copied.Scheduling, copied.Named, *copied.Pointer, copied.List[0], copied.Map["a"]} {
		if s.NodeSelector["zone"] != "a" {
			log.Fatalf("placement %d of the deep copy shares memory with the original", i)
		}
	}
}
