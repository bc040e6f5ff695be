import { useMemo } from "react";
import { FlatList, PanResponder, Pressable, Switch, Text, TextInput, View } from "react-native-web";
import { show, useExposedState } from "./shared/react.jsx";
import { numbered } from "./shared/screens.js";

show({
  pressable() {
    const [gesture, setGesture] = useExposedState("none");
    return (
      <View style={{ padding: 40 }}>
        <Pressable onPress={() => setGesture("press")} onLongPress={() => setGesture("long press")}>
          <Text>Holiday photo</Text>
        </Pressable>
        <Text>Last gesture: {gesture}</Text>
      </View>
    );
  },

  switch() {
    const [on, setOn] = useExposedState(false);
    return <Switch aria-label="Dark mode" value={on} onValueChange={setOn} />;
  },

  message() {
    const [sent, setSent] = useExposedState(null);
    return (
      <View>
        <TextInput
          aria-label="Message"
          defaultValue="Hello"
          onSubmitEditing={(event) => setSent(event.nativeEvent.text)}
        />
        {sent && <Text>You said: {sent}</Text>}
      </View>
    );
  },

  list() {
    const [called, call] = useExposedState(null);
    const row = ({ item }) => (
      <Pressable role="button" style={{ height: 60 }} onPress={() => call(item)}>
        <Text>{item}</Text>
      </Pressable>
    );
    return (
      <View style={{ height: 600 }}>
        <Text>{called ? `Calling ${called}` : "Contacts"}</Text>
        <FlatList data={numbered("Contact", 300)} renderItem={row} windowSize={3} />
      </View>
    );
  },

  card() {
    const [verdict, setVerdict] = useExposedState("undecided");
    const { panHandlers } = useMemo(
      () =>
        PanResponder.create({
          onMoveShouldSetPanResponder: (_, { dx }) => Math.abs(dx) > 5,
          onPanResponderRelease: (_, { dx }) => Math.abs(dx) > 100 && setVerdict(dx > 0 ? "liked" : "skipped"),
        }),
      [],
    );
    return (
      <View>
        <View
          style={{ height: 300, alignItems: "center", justifyContent: "center", userSelect: "none" }}
          {...panHandlers}
        >
          <Text>Lemon tart</Text>
        </View>
        <Text>Verdict: {verdict}</Text>
      </View>
    );
  },
});
