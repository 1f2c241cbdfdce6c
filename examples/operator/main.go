// Command operator is an example of an operator that uses podplacement. It
// runs the Apps and Builds of the cluster in the current kubeconfig context.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"os"
	"time"
	_ "time/tzdata" // for the time zones of budgets, in an image that has none

	"github.com/go-logr/logr"
	"k8s.io/apimachinery/pkg/runtime"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	ctrl "sigs.k8s.io/controller-runtime"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"

	"github.com/podplacement/podplacement/examples/operator/api/v1alpha1"
	"github.com/podplacement/podplacement/examples/operator/internal/controller"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/validate"
)

//go:generate controller-gen object crd rbac:roleName=demo-operator paths=./... output:crd:dir=config/crd output:rbac:dir=config/rbac
//go:generate go tool placement-crd compact -w config/crd/demo.example.com_apps.yaml config/crd/demo.example.com_executors.yaml
//go:generate go tool placement-crd check config/crd/demo.example.com_apps.yaml config/crd/demo.example.com_executors.yaml

func main() {
	apps := &controller.AppReconciler{}
	builds := &controller.BuildReconciler{}
	flag.Func("defaults", "a YAML `file` with the placement that every App inherits", func(name string) (err error) {
		apps.Defaults, err = readDefaults(name)
		return err
	})
	flag.StringVar(&apps.Architecture, "architecture", "", "the only CPU architecture on which Apps can run, such as amd64")
	flag.BoolVar(&builds.Backfill, "backfill", false, "let a build pass those ahead of it that have to wait")
	flag.DurationVar(&builds.Policy.Timeout, "pending-timeout", 5*time.Minute, "how long a build's pod may wait")
	flag.DurationVar(&builds.Policy.ScaleUpTimeout, "scale-up-timeout", 15*time.Minute, "how long it may wait for a node, unless an autoscaler refuses; 0 where none runs")
	metrics := flag.String("metrics-bind-address", "0", "the `address` on which to serve metrics; 0 is none")
	flag.Parse()

	ctrl.SetLogger(logr.FromSlogHandler(slog.NewTextHandler(os.Stderr, nil)))
	if err := run(*metrics, apps, builds); err != nil {
		fmt.Fprintln(os.Stderr, "operator:", err)
		os.Exit(1)
	}
}

func run(metrics string, apps *controller.AppReconciler, builds *controller.BuildReconciler) error {
	scheme := runtime.NewScheme()
	if err := errors.Join(clientgoscheme.AddToScheme(scheme), v1alpha1.AddToScheme(scheme)); err != nil {
		return err
	}
	config, err := ctrl.GetConfig()
	if err != nil {
		return err
	}
	mgr, err := ctrl.NewManager(config, ctrl.Options{Scheme: scheme, Metrics: metricsserver.Options{BindAddress: metrics}})
	if err != nil {
		return err
	}
	if err := errors.Join(apps.SetupWithManager(mgr), builds.SetupWithManager(mgr)); err != nil {
		return err
	}
	return mgr.Start(ctrl.SetupSignalHandler())
}

func readDefaults(name string) (*placement.Scheduling, error) {
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	defaults, err := placement.Parse(data)
	if err != nil {
		return nil, err
	}
	return defaults, validate.Scheduling(defaults, nil, validate.FillSelectors()).ToAggregate()
}
