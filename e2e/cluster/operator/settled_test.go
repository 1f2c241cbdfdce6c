package operator_test

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"regexp"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/e2e/controlplane"
	"github.com/podplacement/podplacement/examples/operator/api/v1alpha1"
	"github.com/podplacement/podplacement/placement"
)

// The operator's own metrics count its writes, even those that change nothing.
var (
	writes     = regexp.MustCompile(`(?m)^rest_client_requests_total\{.*method="(?:POST|PUT|PATCH|DELETE)".*\} (\d+)$`)
	reconciles = regexp.MustCompile(`(?m)^controller_runtime_reconcile_total\{controller="app",.*\} (\d+)$`)
)

func settled(w world) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(w.t, err)
	must(w.t, listener.Close())
	address := listener.Addr().String()
	w.startOperator("--metrics-bind-address=" + address)

	// The server adds to such pods: default tolerations, and their label keys.
	spread := placement.SpreadAcross(corev1.LabelHostname, nil, placement.Preferred)
	spread.TopologySpreadConstraints[0].MatchLabelKeys = []string{"pod-template-hash"}
	app := w.createApp(v1alpha1.AppSpec{
		Scheduling: *placement.Merge(placement.DedicatedPool("pool", "a"), placement.OnePer(corev1.LabelHostname, nil, placement.Required), spread),
		Workers:    v1alpha1.WorkersSpec{Replicas: 1},
	})
	w.awaitAll("a")
	w.setPhase(w.awaitPod(component("migration"), "a"), corev1.PodSucceeded)
	w.awaitPod(component("checksum"), "a")
	w.setPhase(w.awaitPod(component("worker"), "a"), corev1.PodRunning)
	w.awaitCondition(app, &app.Status.Conditions, v1alpha1.AppWorkersPlaced, "True")

	nudge := func(i int) {
		seen := w.count(address, reconciles)
		w.edit(app, func() { app.Annotations = map[string]string{"nudge": strconv.Itoa(i)} })
		time.Sleep(10 * time.Millisecond) // usually enough to spare a round of polling
		controlplane.Eventually(w.t, func() error {
			if w.count(address, reconciles) == seen {
				return fmt.Errorf("still %d reconciles", seen)
			}
			return nil
		})
	}
	nudge(-1) // so that the operator's cache has its last write
	before := w.count(address, writes)
	for i := range 20 {
		nudge(i)
	}
	if after := w.count(address, writes); before == 0 || after != before {
		w.t.Errorf("%d writes to settle, then %d more; want some, then none", before, after-before)
	}
}

// count adds up the operator's metrics that match.
func (w world) count(address string, metric *regexp.Regexp) (sum int) {
	w.t.Helper()
	response, err := http.Get("http://" + address + "/metrics")
	must(w.t, err)
	body, err := io.ReadAll(response.Body)
	must(w.t, err)
	must(w.t, response.Body.Close())
	for _, match := range metric.FindAllSubmatch(body, -1) {
		n, err := strconv.Atoi(string(match[1]))
		must(w.t, err)
		sum += n
	}
	return sum
}
