Feature: Equipment

  @things:weapon
  Scenario Outline: Weapons
    Source: Equipment > Weapons
    Then the weapon's mastery is <mastery>

    Examples: Those that are otherwise as they were
      | weapon         | mastery | spared under water |
      | club           | Slow    |                    |
      | dagger         | Nick    | -                  |
      | greatclub      | Push    |                    |
      | handaxe        | Vex     |                    |
      | javelin        | Slow    | -                  |
      | light hammer   | Nick    |                    |
      | mace           | Sap     |                    |
      | quarterstaff   | Topple  |                    |
      | sickle         | Nick    |                    |
      | spear          | Sap     | -                  |
      | dart           | Vex     | -                  |
      | light crossbow | Slow    | -                  |
      | shortbow       | Vex     |                    |
      | sling          | Slow    |                    |
      | battleaxe      | Topple  |                    |
      | flail          | Sap     |                    |
      | glaive         | Graze   |                    |
      | greataxe       | Cleave  |                    |
      | greatsword     | Graze   |                    |
      | halberd        | Cleave  |                    |
      | longsword      | Sap     |                    |
      | maul           | Topple  |                    |
      | morningstar    | Sap     |                    |
      | pike           | Push    |                    |
      | rapier         | Vex     |                    |
      | scimitar       | Nick    |                    |
      | shortsword     | Vex     | -                  |
      | whip           | Slow    |                    |
      | blowgun        | Vex     |                    |
      | hand crossbow  | Vex     | -                  |
      | heavy crossbow | Push    | -                  |
      | longbow        | Slow    |                    |

    Examples: Those that have changed
      | weapon    | mastery | damage | in two hands | properties        | weight | spared under water | about                              |
      | lance     | Topple  | 1d10   |              | heavy, two-handed |        |                    | A rider needs only one hand for it |
      | trident   | Topple  | 1d8    | 1d10         |                   |        | -                  |                                    |
      | war pick  | Sap     |        | 1d10         | versatile         |        |                    |                                    |
      | warhammer | Push    |        |              |                   | 5 lb   |                    |                                    |

    Examples: Firearms
      | weapon | category | kind   | damage | type     | properties                      | normal range | long range | mastery | weight | cost   |
      | musket | martial  | ranged | 1d12   | piercing | ammunition, loading, two-handed | 40           | 120        | Slow    | 10 lb  | 500 gp |
      | pistol | martial  | ranged | 1d10   | piercing | ammunition, loading             | 30           | 90         | Vex     | 3 lb   | 250 gp |
