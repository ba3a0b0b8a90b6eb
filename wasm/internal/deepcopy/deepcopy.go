// Package deepcopy copies plain values, so that the copy shares nothing with the original.
package deepcopy

import "reflect"

// Of copies a record's value several times faster than decoding its JSON again would.
func Of(value any) any {
	copied := settable(reflect.ValueOf(value))
	detach(copied)
	return copied.Interface()
}

func settable(v reflect.Value) reflect.Value {
	copied := reflect.New(v.Type()).Elem()
	copied.Set(v)
	return copied
}

// detach replaces everything that a value points to with a copy. It panics on
// an unexported pointer, slice or map, which could not be saved either.
func detach(v reflect.Value) {
	switch kind := v.Kind(); {
	case kind == reflect.Struct:
		for i := range v.NumField() { //nolint:modernize // Fields would also build a description of each, at some cost.
			detach(v.Field(i))
		}
	case kind == reflect.Array:
		detachElements(v)
	case kind == reflect.Slice && !v.IsNil():
		copied := reflect.MakeSlice(v.Type(), v.Len(), v.Len())
		reflect.Copy(copied, v)
		v.Set(copied)
		detachElements(v)
	case kind == reflect.Pointer && !v.IsNil():
		v.Set(settable(v.Elem()).Addr())
		detach(v.Elem())
	case kind == reflect.Map && !v.IsNil():
		copied := reflect.MakeMapWithSize(v.Type(), v.Len())
		key, entry := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		for entries := v.MapRange(); entries.Next(); {
			key.SetIterKey(entries)
			entry.SetIterValue(entries)
			detach(entry)
			copied.SetMapIndex(key, entry)
		}
		v.Set(copied)
	}
}

func detachElements(list reflect.Value) {
	for i := range list.Len() {
		detach(list.Index(i))
	}
}
