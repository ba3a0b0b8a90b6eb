// Workout leans on all that reads the runtime's tables or leaves a function midway.
package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"runtime"
	"slices"
	"syscall/js"
	"time"
)

type node struct {
	Name string
	Next *node
}

func (n *node) Greet(word string) string { return word + " " + n.Name }

func (n node) String() string { return n.Name }

var missing fmt.Stringer = (*node)(nil)

// deep grows the stack, and collects garbage while every frame holds a pointer.
func deep(n int, below *node) *node {
	here := &node{fmt.Sprint(n), below}
	if n == 0 {
		runtime.GC()
		return here
	}
	top := deep(n-1, here)
	if here.Next != below {
		panic("a frame lost its pointer")
	}
	return top
}

func report(name string) { fmt.Println(name, recover()) }

func attempt(name string, fault func()) {
	defer report(name)
	defer runtime.GC()
	fault()
}

func main() {
	length := 0
	for n := deep(20000, nil); n != nil; n = n.Next {
		length += len(n.Name)
	}
	fmt.Println(length)

	var nothing *node
	attempt("nil", func() { fmt.Println(nothing.Name) })
	attempt("index", func() { fmt.Println(make([]int, 3)[length]) })
	attempt("divide", func() { fmt.Println(1 / (length - length)) })
	attempt("assert", func() { fmt.Println(any(length).(string)) })
	attempt("receiver", func() {
		defer func() { panic(recover() != nil) }()
		fmt.Println(missing.String())
	})
	attempt("own", func() { panic(fmt.Errorf("made %d", length)) })

	// A callback may grow the stack of the goroutine that is waiting on JavaScript.
	grow := js.FuncOf(func(js.Value, []js.Value) any { return deep(100000, nil).Name })
	fmt.Println(grow.Invoke().String(), length)

	results := make(chan string)
	for i := range 50 {
		go func() {
			time.Sleep(time.Duration(i%5) * time.Millisecond)
			text, _ := json.Marshal(deep(i, nil))
			results <- string(text)
		}()
	}
	sizes := map[int]bool{}
	for range 50 {
		sizes[len(<-results)] = true
	}
	fmt.Println(slices.Sorted(maps.Keys(sizes)))
	fmt.Println(reflect.ValueOf(&node{Name: "table"}).MethodByName("Greet").Interface().(func(string) string)("hello"))
}
