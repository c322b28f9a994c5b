use proptest::prelude::*;
use ysgarth_core::Map;

type Pairs = Vec<(u8, u32)>;

fn pairs() -> impl Strategy<Value = Pairs> {
    prop::collection::vec((0..12_u8, 0..4_u32), 0..20)
}

/// The same as a plain list: a key keeps its first place and its last value.
fn listed(given: &Pairs) -> Pairs {
    let mut list = Pairs::new();
    for &(key, value) in given {
        match list.iter_mut().find(|it| it.0 == key) {
            Some(old) => old.1 = value,
            None => list.push((key, value)),
        }
    }
    list
}

fn entries(map: &Map<u8, u32>) -> Pairs {
    map.iter().map(|(key, value)| (*key, *value)).collect()
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_map_is_read_as_a_list_would_be(given in pairs(), key in 0..12_u8) {
        let (map, list) = (Map::from_iter(given.clone()), listed(&given));
        prop_assert_eq!((map.len(), map.is_empty()), (list.len(), list.is_empty()));
        prop_assert!(map.keys().copied().zip(map.values().copied()).eq(list.clone()));

        let at = list.iter().position(|it| it.0 == key);
        let entry = at.map(|at| (&list[at].0, &list[at].1));
        prop_assert_eq!((map.get_index_of(&key), map.contains_key(&key)), (at, at.is_some()));
        prop_assert_eq!((map.get_key_value(&key), map.get(&key)), (entry, entry.map(|it| it.1)));
        prop_assert_eq!(map.get_index(at.unwrap_or(list.len())), entry);
        prop_assert!(at.is_none_or(|at| map[at] == list[at].1 && map[&key] == list[at].1));
        prop_assert_eq!(map.into_iter().collect::<Pairs>(), list);
    }

    #[test]
    fn a_map_changes_as_a_list_would(given in pairs(), key in 0..12_u8) {
        let (mut map, mut list) = (Map::from_iter(given.clone()), listed(&given));
        let old = list.iter().find(|it| it.0 == key).map(|it| it.1);
        prop_assert_eq!(map.clone().insert(key, 9), old);
        prop_assert_eq!(map.get_mut(&key).copied(), old);
        prop_assert_eq!(*map.clone().get_or_insert(key, 9), old.unwrap_or(9));

        prop_assert_eq!(map.remove(&key), old);
        map.retain(|key, value| (u32::from(*key) + *value) % 3 != 0);
        list.retain(|it| it.0 != key && (u32::from(it.0) + it.1) % 3 != 0);
        prop_assert_eq!(entries(&map), list.clone());

        map.values_mut().for_each(|value| *value += 1);
        map.iter_mut().for_each(|(_, value)| *value += 10);
        for (at, (key, value)) in list.iter_mut().enumerate() {
            map[at] += 100;
            map[&*key] += 1000;
            *value += 1111;
        }
        prop_assert_eq!(entries(&map), list);
    }

    #[test]
    fn json_keeps_the_order_and_equality_ignores_it(given in pairs()) {
        let (map, list) = (Map::from_iter(given.clone()), listed(&given));
        let read: Map<u8, u32> = serde_json::from_str(&serde_json::to_string(&map).unwrap()).unwrap();
        prop_assert_eq!(entries(&read), list.clone());
        prop_assert_eq!(&Map::from_iter(list.iter().rev().copied()), &map);
        for more in [(0, 99), (99, 0)] {
            prop_assert_ne!(&map, &Map::from_iter(list.iter().copied().chain([more])));
        }
    }
}

#[test]
fn a_map_is_shown_and_described_as_an_object() {
    assert_eq!(format!("{:?}", Map::from([("b", 1), ("a", 2)])), r#"{"b": 1, "a": 2}"#);
    let refusal = serde_json::from_str::<Map<u8, u8>>("[]").unwrap_err().to_string();
    assert!(refusal.contains("expected an object"), "{refusal}");
    let plain = schemars::schema_for!(Vec<std::collections::BTreeMap<String, u8>>);
    assert_eq!(schemars::schema_for!(Vec<Map<String, u8>>), plain);
}
