package main

import (
	"context"
	"fmt"
	"net/http"

	"github.com/tableside/tableside/site/internal/relay"
	"github.com/tableside/tableside/site/internal/serve"
)

type relayCommand struct {
	Addr        string `placeholder:"HOST:PORT" default:"127.0.0.1:8081" help:"Where to listen (default: 127.0.0.1:8081)."`
	Connections int    `placeholder:"N" default:"${connections}" help:"The most phones at once, over all tables (default: ${connections})."`
}

func (relayCommand) Help() string {
	return `Examples:

	tableside relay
	tableside relay --addr 0.0.0.0:8081 --connections 500
	tableside build --relay https://relay.example.org`
}

func (r relayCommand) Run(ctx context.Context, c console) error {
	if r.Connections < 1 {
		return fmt.Errorf("--connections must be at least 1, not %d", r.Connections)
	}
	listener, err := serve.Listen(r.Addr)
	if err != nil {
		return err
	}
	defer listener.Close()
	ctx, stop := interruptible(ctx)
	defer stop()
	fmt.Fprintf(c.out, "Relaying at http://%s/ (Ctrl+C stops)\n", listener.Addr())
	return serve.Run(ctx, listener, relay.New(r.Connections).Before(http.NotFoundHandler()))
}
