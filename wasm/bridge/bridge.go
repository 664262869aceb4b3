// Package bridge answers the page's requests. It knows nothing of JavaScript, so it is tested natively.
//
// A request is a short JSON object, {"op": NAME, "args": {...}}. Its bulk, a position or a file, comes beside it as
// bytes, because decoding JSON is slow in wasm. The reply is {"result": ...} or {"error": PROBLEM}.
// site/src/engine/core.ts is the other end; the two are built together, so nothing here is promised.
package bridge

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/scrapline/scrapline/core"
)

type reply struct {
	Result any           `json:"result,omitempty"`
	Error  *core.Problem `json:"error,omitempty"`
}

// Answer carries out one request. It does not panic: a panic would end the program, and safejs catches none.
func Answer(request string, payload []byte) string { return answer(operations, request, payload) }

func answer(known map[string]operation, request string, payload []byte) (text string) {
	defer func() {
		if cause := recover(); cause != nil {
			text = Refusal(&core.Problem{Code: "panic", Message: fmt.Sprint(cause)})
		}
	}()
	var call struct {
		Op   string
		Args json.RawMessage
	}
	if err := json.Unmarshal([]byte(request), &call); err != nil {
		return Refusal(err)
	}
	op, ok := known[call.Op]
	if !ok {
		return Refusal(fmt.Errorf("there is no operation %q", call.Op))
	}
	result, err := op.run(call.Args, payload)
	if err != nil {
		return Refusal(err)
	}
	return encode(reply{Result: result})
}

// Refusal is the reply for an error. One that is not a *core.Problem gets the code "refused".
func Refusal(err error) string {
	var problem *core.Problem
	if !errors.As(err, &problem) {
		problem = &core.Problem{Code: "refused", Message: err.Error()}
	}
	return encode(reply{Error: problem})
}

func encode(r reply) string {
	text, err := json.Marshal(r)
	if err != nil {
		return Refusal(err)
	}
	return string(text)
}
