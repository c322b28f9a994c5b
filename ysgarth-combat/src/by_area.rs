//! One value for each part of the body.

use std::{
    borrow::Cow,
    fmt,
    marker::PhantomData,
    ops::{Index, IndexMut},
};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::Area;

/// A value for each area. It is written as a map with every area, so that a host which merges
/// saved objects keeps nothing stale. On reading, an area left out has the default value.
///
/// ```
/// use ysgarth_combat::{Area, ByArea};
///
/// let mut armor = ByArea::all(5);
/// armor[Area::Head] = 0;
/// assert_eq!(armor.iter().map(|(_, value)| value).sum::<u32>(), 50);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ByArea<T>([T; Area::ALL.len()]);

impl<T> ByArea<T> {
    /// The same value everywhere.
    pub fn all(value: T) -> Self
    where
        T: Clone,
    {
        Self::from_fn(|_| value.clone())
    }

    /// A value worked out for each area.
    #[inline]
    pub fn from_fn(value: impl FnMut(Area) -> T) -> Self {
        Self(Area::ALL.map(value))
    }

    /// Each area with its value, in order.
    pub fn iter(&self) -> impl Iterator<Item = (Area, &T)> + Clone {
        Area::ALL.into_iter().zip(&self.0)
    }
}

impl<T> Index<Area> for ByArea<T> {
    type Output = T;

    #[inline]
    fn index(&self, area: Area) -> &T {
        &self.0[area as usize]
    }
}

impl<T> IndexMut<Area> for ByArea<T> {
    #[inline]
    fn index_mut(&mut self, area: Area) -> &mut T {
        &mut self.0[area as usize]
    }
}

impl<T: Serialize> Serialize for ByArea<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<'de, T: Deserialize<'de> + Default> Deserialize<'de> for ByArea<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Areas<T>(PhantomData<T>);

        impl<'de, T: Deserialize<'de> + Default> de::Visitor<'de> for Areas<T> {
            type Value = ByArea<T>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("an object with a value for each area")
            }

            fn visit_map<A: de::MapAccess<'de>>(self, mut map: A) -> Result<ByArea<T>, A::Error> {
                let mut values = ByArea::default();
                while let Some((area, value)) = map.next_entry::<Area, T>()? {
                    values[area] = value;
                }
                Ok(values)
            }
        }

        deserializer.deserialize_map(Areas(PhantomData))
    }
}

impl<T: JsonSchema> JsonSchema for ByArea<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("{}ByArea", T::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut properties = Schema::default();
        for area in Area::ALL {
            properties.insert(area.key().into(), generator.subschema_for::<T>().into());
        }
        let mut schema = json_schema!({ "type": "object", "properties": properties, "additionalProperties": false });
        if generator.contract().is_serialize() {
            schema.insert("required".into(), Area::ALL.into_iter().map(Area::key).collect());
        }
        schema
    }
}
