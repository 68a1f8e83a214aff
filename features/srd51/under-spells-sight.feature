Feature: What spells do to sight and hearing
  Source: Spellcasting > Spell Descriptions

  @entry:invisibility-spell,greater-invisibility,mislead
  Rule: Spells that make a creature invisible

    @clause:under.invisible
    Scenario Outline: The spell makes the <who> invisible
      Given the <who> is under Invisibility, Greater Invisibility or Mislead
      Then the <who> is invisible

      Examples:
        | who      |
        | attacker |
        | target   |

    @clause:invisibility-spell.ends @for:attack,cast
    Scenario: Attacking or casting ends Invisibility or Mislead's invisibility
      Given the attacker is under Invisibility or Mislead
      Then the verdict says: doing this ends the invisibility that its spell gives

    Scenario Outline: An unseen wizard
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                     | question  | outcome                                  |
        | the attacker is under Invisibility                            | I attack  | the attacker is invisible                |
        | the attacker is under Greater Invisibility                    | I attack  | the attacker is invisible                |
        | the attacker is under Mislead                                 | I attack  | the attacker is invisible                |
        | the attacker is not under Invisibility                        | I attack  | the attacker is not invisible            |
        | the target is under Invisibility                              | I attack  | the target is invisible                  |
        | the target is under Greater Invisibility                      | I attack  | the target is invisible                  |
        | the target is under Mislead                                   | I attack  | the target is invisible                  |
        | the target is not under Invisibility                          | I attack  | the target is not invisible              |
        | the attacker is under Invisibility                            | I attack  | "invisibility-spell.ends" applies        |
        | the attacker is under Mislead                                 | I attack  | "invisibility-spell.ends" applies        |
        | the attacker is not under Invisibility                        | I attack  | "invisibility-spell.ends" does not apply |
        | the attacker is under Greater Invisibility and a melee attack | I attack  | the roll has Advantage                   |
        | the target is under Invisibility and a melee attack           | I attack  | the roll has Disadvantage                |
        | the attacker is under Invisibility                            | I retreat | it provokes no opportunity attack        |

  @entry:see-invisibility,true-seeing
  Rule: See Invisibility and True Seeing show what is invisible

    @clause:see-invisibility.sees
    Scenario Outline: See Invisibility lets the <who> see invisible things
      Given the <who> is under See Invisibility
      Then the <who> is able to see invisible things

      Examples:
        | who      |
        | attacker |
        | target   |

    @clause:true-seeing.sees
    Scenario Outline: True Seeing gives the <who> truesight to 120 feet
      Given the <who> is under True Seeing
      And the distance is not given or the target is within 120 feet
      Then the <who> has truesight

      Examples:
        | who      |
        | attacker |
        | target   |

    @clause:see-invisibility.spot
    Scenario: See Invisibility and True Seeing show an invisible creature to a searcher
      Given "see-invisibility.sees.attacker" applies or "true-seeing.sees.attacker" applies
      Then "invisible.spot" is set aside

    Scenario Outline: Seeing the unseen
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                                  | question      | outcome                            |
        | the attacker is under See Invisibility and the target is invisible                         | I attack      | the attacker can see the target    |
        | the attacker is not under See Invisibility and the target is invisible                     | I attack      | the attacker cannot see the target |
        | the target is under See Invisibility and the attacker is invisible                         | I attack      | the target can see the attacker    |
        | the target is not under See Invisibility and the attacker is invisible                     | I attack      | the target cannot see the attacker |
        | the attacker is under True Seeing and the target is 120 feet away and magical darkness     | I attack      | the attacker can see the target    |
        | the attacker is not under True Seeing and the target is 120 feet away and magical darkness | I attack      | the attacker cannot see the target |
        | the attacker is under True Seeing and the target is 121 feet away and magical darkness     | I attack      | the attacker cannot see the target |
        | the target is under True Seeing and the target is 120 feet away and magical darkness       | I attack      | the target can see the attacker    |
        | the target is not under True Seeing and the target is 120 feet away and magical darkness   | I attack      | the target cannot see the attacker |
        | the target is under True Seeing and the target is 121 feet away and magical darkness       | I attack      | the target cannot see the attacker |
        | the attacker is under True Seeing and magical darkness                                     | I try to spot | it does not fail automatically     |
        | the target is under True Seeing and magical darkness                                       | I retreat     | it provokes an opportunity attack  |
        | the attacker is under See Invisibility and the target is invisible                         | I try to spot | "invisible.spot" does not apply    |
        | the attacker is under True Seeing and the target is invisible                              | I try to spot | "invisible.spot" does not apply    |
        | the target is invisible                                                                    | I try to spot | "invisible.spot" applies           |

  @entry:darkvision-spell
  Rule: The Darkvision spell reaches 60 feet

    @clause:darkvision-spell.sees
    Scenario Outline: The Darkvision spell lets the <who> see in the dark to 60 feet
      Given the <who> is under Darkvision
      And the distance is not given or the target is within 60 feet
      Then the <who> has darkvision
      And "sight.dark.<who>" is set aside

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario Outline: Seeing in the dark by magic
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                        | question      | outcome                            |
        | the attacker is under Darkvision and the target is 60 feet away and darkness     | I attack      | the attacker can see the target    |
        | the attacker is under Darkvision and the target is 60 feet away and darkness     | I attack      | the attacker has darkvision        |
        | the attacker is not under Darkvision and the target is 60 feet away and darkness | I attack      | the attacker cannot see the target |
        | the attacker is under Darkvision and the target is 61 feet away and darkness     | I attack      | the attacker cannot see the target |
        | the target is under Darkvision and the target is 60 feet away and darkness       | I attack      | the target can see the attacker    |
        | the target is under Darkvision and the target is 60 feet away and darkness       | I attack      | the target has darkvision          |
        | the target is not under Darkvision and the target is 60 feet away and darkness   | I attack      | the target cannot see the attacker |
        | the target is under Darkvision and the target is 61 feet away and darkness       | I attack      | the target cannot see the attacker |
        | the attacker is under Darkvision and darkness                                    | I try to spot | it does not fail automatically     |
        | the target is under Darkvision and darkness                                      | I retreat     | it provokes an opportunity attack  |

    Scenario Outline: The spell outreaches a shorter darkvision
      Given the <who> is under Darkvision and the <who> has darkvision to 30 feet
      And the target is 60 feet away and darkness
      When I attack
      Then the <who> can see the <other>

      Examples:
        | who      | other    |
        | attacker | target   |
        | target   | attacker |

  @entry:faerie-fire
  Rule: Faerie Fire outlines a creature

    @clause:faerie-fire.attack @for:attack
    Scenario: Faerie Fire gives Advantage to an attacker that can see the target
      Given the target is under Faerie Fire
      And the attacker can see the target
      Then Advantage

    Scenario Outline: Attacks on an outlined creature
      Given <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                                                            | outcome                             |
        | the target is under Faerie Fire and a melee attack                                   | the roll has Advantage              |
        | the target is not under Faerie Fire and a melee attack                               | "faerie-fire.attack" does not apply |
        | the target is under Faerie Fire and the attacker is blinded and a melee attack       | "faerie-fire.attack" does not apply |
        | the target is under Faerie Fire and the attacker is blinded and a melee attack       | the roll has Disadvantage           |
        | the target is under Faerie Fire and the target is invisible and a melee attack       | the roll has Advantage              |
        | the target is under Faerie Fire and darkness and a melee attack                      | the roll has Advantage              |
        | the target is under Faerie Fire and the target is under Fog Cloud and a melee attack | the roll is normal                  |

  @entry:faerie-fire,branding-smite
  Rule: Faerie Fire and Branding Smite defeat invisibility

    @clause:outlined.seen
    Scenario Outline: Faerie Fire keeps the <who> from gaining by invisibility
      Given the <who> is under Faerie Fire
      Then "sight.invisible.<other>", "invisible.attack.<who>" and "invisible.seen.<who>" are set aside

      Examples:
        | who      | other    |
        | attacker | target   |
        | target   | attacker |

    @clause:branding-smite.seen
    Scenario: Branding Smite makes the creature that it hit visible
      Given the target is under Branding Smite
      Then "sight.invisible.attacker", "invisible.attack.target", "invisible.seen.target" and "sight.dark.attacker" are set aside

    @clause:outlined.spot
    Scenario: An outlined creature is not invisible to a searcher
      Given the target is under Faerie Fire or Branding Smite
      Then "invisible.spot" is set aside

    @clause:outlined.hide @for:hide
    Scenario: An outlined creature gives off light
      Given the attacker is under Faerie Fire
      Then the verdict says: the spell makes it glow, and being invisible does nothing for it

    Scenario Outline: An invisible creature that glows
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                             | question      | outcome                            |
        | the attacker is under Faerie Fire and the attacker is invisible                       | I attack      | the target can see the attacker    |
        | the attacker is not under Faerie Fire and the attacker is invisible                   | I attack      | the target cannot see the attacker |
        | the target is under Faerie Fire and the target is invisible                           | I attack      | the attacker can see the target    |
        | the target is not under Faerie Fire and the target is invisible                       | I attack      | the attacker cannot see the target |
        | the target is under Branding Smite and the target is invisible and a melee attack     | I attack      | the roll is normal                 |
        | the target is not under Branding Smite and the target is invisible and a melee attack | I attack      | the roll has Disadvantage          |
        | the target is under Faerie Fire and the target is invisible                           | I try to spot | "invisible.spot" does not apply    |
        | the target is under Branding Smite and the target is invisible                        | I try to spot | "invisible.spot" does not apply    |
        | the target is not under Faerie Fire and the target is invisible                       | I try to spot | "invisible.spot" applies           |
        | the attacker is under Faerie Fire                                                     | I hide        | "outlined.hide" applies            |
        | the attacker is not under Faerie Fire                                                 | I hide        | "outlined.hide" does not apply     |

  @entry:faerie-fire,light-spell,dancing-lights,continual-flame,produce-flame,flame-blade,fire-shield,moonbeam,daylight-spell,holy-aura
  Rule: A spell's light shows a creature in the dark

    @clause:glow.seen
    Scenario Outline: The spell's light shows the <who> in ordinary darkness
      Given the <who> is under Faerie Fire, Light, Dancing Lights, Continual Flame, Produce Flame, Flame Blade, Fire Shield, Moonbeam, Daylight or Holy Aura
      Then "sight.dark.<other>" is set aside

      Examples:
        | who      | other    |
        | attacker | target   |
        | target   | attacker |

    Scenario Outline: A light in the dark
      Given <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                          | outcome                            |
        | the attacker is under Faerie Fire and darkness     | the target can see the attacker    |
        | the attacker is under Light and darkness           | the target can see the attacker    |
        | the attacker is under Dancing Lights and darkness  | the target can see the attacker    |
        | the attacker is under Continual Flame and darkness | the target can see the attacker    |
        | the attacker is under Produce Flame and darkness   | the target can see the attacker    |
        | the attacker is under Flame Blade and darkness     | the target can see the attacker    |
        | the attacker is under Fire Shield and darkness     | the target can see the attacker    |
        | the attacker is under Moonbeam and darkness        | the target can see the attacker    |
        | the attacker is under Daylight and darkness        | the target can see the attacker    |
        | the attacker is under Holy Aura and darkness       | the target can see the attacker    |
        | the attacker is not under Faerie Fire and darkness | the target cannot see the attacker |
        | the target is under Faerie Fire and darkness       | the attacker can see the target    |
        | the target is under Light and darkness             | the attacker can see the target    |
        | the target is under Dancing Lights and darkness    | the attacker can see the target    |
        | the target is under Continual Flame and darkness   | the attacker can see the target    |
        | the target is under Produce Flame and darkness     | the attacker can see the target    |
        | the target is under Flame Blade and darkness       | the attacker can see the target    |
        | the target is under Fire Shield and darkness       | the attacker can see the target    |
        | the target is under Moonbeam and darkness          | the attacker can see the target    |
        | the target is under Daylight and darkness          | the attacker can see the target    |
        | the target is under Holy Aura and darkness         | the attacker can see the target    |
        | the target is not under Faerie Fire and darkness   | the attacker cannot see the target |

  @entry:faerie-fire,light-spell,dancing-lights,continual-flame,produce-flame,flame-blade,fire-shield,moonbeam,daylight-spell
  Rule: A spell's light falls on others too

    @clause:glow.near @for:attack
    Scenario Outline: The light of the <who>'s spell shows a creature beside it
      Given "glow.seen.<who>" applies
      And the target is within 5 feet
      Then "sight.dark.<who>" is set aside

      Examples:
        | who      |
        | attacker |
        | target   |

    @clause:glow.far @for:attack
    Scenario: A spell's light may reach the other creature
      Given "glow.seen" applies
      And darkness or the attacker is in darkness or the target is in darkness
      And the target is beyond 5 feet
      Then the verdict says: that takes the other creature to be outside the spell's light. If it is inside, the darkness hides neither

    @clause:glow.check @for:skill,hide,spot,retreat,cast
    Scenario: A spell's light takes the place of darkness
      Given "glow.seen" applies
      And darkness or the attacker is in darkness or the target is in darkness or dim light
      Then the verdict says: wherever the spell's light falls, go by that light instead

    Scenario Outline: Near a light in the dark
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                                 | question      | outcome                            |
        | the attacker is under Light and the target is 5 feet away and darkness                    | I attack      | the attacker can see the target    |
        | the target is 5 feet away and darkness                                                    | I attack      | the attacker cannot see the target |
        | the attacker is under Light and the target is 6 feet away and darkness                    | I attack      | the attacker cannot see the target |
        | the target is under Light and the target is 5 feet away and darkness                      | I attack      | the target can see the attacker    |
        | the target is 5 feet away and darkness                                                    | I attack      | the target cannot see the attacker |
        | the target is under Light and the target is 6 feet away and darkness                      | I attack      | the target cannot see the attacker |
        | the attacker is under Light and darkness and the target is 6 feet away                    | I attack      | "glow.far" applies                 |
        | darkness and the target is 6 feet away                                                    | I attack      | "glow.far" does not apply          |
        | the attacker is under Light and the attacker is in darkness and the target is 6 feet away | I attack      | "glow.far" applies                 |
        | the attacker is under Light and the target is in darkness and the target is 6 feet away   | I attack      | "glow.far" applies                 |
        | the attacker is under Light and the target is 6 feet away                                 | I attack      | "glow.far" does not apply          |
        | the attacker is under Light and darkness and the target is 5 feet away                    | I attack      | "glow.far" does not apply          |
        | the attacker is under Light and darkness                                                  | I try to spot | "glow.check" applies               |
        | darkness                                                                                  | I try to spot | "glow.check" does not apply        |
        | the attacker is under Light and the attacker is in darkness                               | I try to spot | "glow.check" applies               |
        | the attacker is under Light and the target is in darkness                                 | I try to spot | "glow.check" applies               |
        | the attacker is under Light and dim light                                                 | I try to spot | "glow.check" applies               |
        | the attacker is under Light                                                               | I try to spot | "glow.check" does not apply        |

  @entry:darkness-spell,daylight-spell
  Rule: The Darkness spell blinds both sides
    We read the spell as blocking sight out of its area as well as into it.

    @clause:darkness-spell.dark @reading
    Scenario: Darkness is magical darkness that darkvision cannot pierce
      Given the attacker is under Darkness or the target is under Darkness
      Then a spell has darkened the scene

    @clause:daylight-spell.dispels @for:attack,skill,retreat,hide,spot,cast
    Scenario: Daylight dispels Darkness of level 3 or lower
      Given the attacker is under Darkness or the target is under Darkness
      And the attacker is under Daylight or the target is under Daylight
      Then the verdict says: where the two areas overlap, Daylight dispels a Darkness spell of level 3 or lower, so leave that spell out

    Scenario Outline: A fight in a globe of darkness
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                                    | question  | outcome                                                                   |
        | the attacker is under Darkness                                                               | I attack  | the attacker cannot see the target and the target cannot see the attacker |
        | the target is under Darkness                                                                 | I attack  | the attacker cannot see the target and the target cannot see the attacker |
        | the attacker is not under Darkness                                                           | I attack  | the attacker can see the target                                           |
        | the attacker is under Darkness and the attacker is under Daylight                            | I attack  | "daylight-spell.dispels" applies                                          |
        | the target is under Darkness and the attacker is under Daylight                              | I attack  | "daylight-spell.dispels" applies                                          |
        | the attacker is not under Darkness and the attacker is under Daylight                        | I attack  | "daylight-spell.dispels" does not apply                                   |
        | the attacker is under Darkness and the target is under Daylight                              | I attack  | "daylight-spell.dispels" applies                                          |
        | the attacker is under Darkness and the attacker is not under Daylight                        | I attack  | "daylight-spell.dispels" does not apply                                   |
        | the target is under Darkness and a melee attack and the attacker has darkvision and darkness | I attack  | the roll is normal                                                        |
        | the target is under Darkness and a melee attack and the attacker has blindsight              | I attack  | the roll has Advantage                                                    |
        | the attacker is under Darkness                                                               | I retreat | it provokes no opportunity attack                                         |

  @entry:fog-cloud,sleet-storm,stinking-cloud,cloudkill,incendiary-cloud,web,insect-plague
  Rule: Clouds and swarms obscure their area

    @clause:fog-cloud.obscures
    Scenario: The spell's area is heavily obscured
      Given the attacker is under Fog Cloud, Sleet Storm, Stinking Cloud, Cloudkill or Incendiary Cloud or the target is under Fog Cloud, Sleet Storm, Stinking Cloud, Cloudkill or Incendiary Cloud
      Then the area is heavily obscured

    @clause:web.obscures @for:skill,hide,spot
    Scenario: Web or Insect Plague lightly obscures its area
      Given the attacker is under Web or Insect Plague or the target is under Web or Insect Plague
      And the obscurement is not given
      And "fog-cloud.obscures" does not apply
      Then the area is lightly obscured

    Scenario Outline: A fight in a cloud
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                   | question      | outcome                                                                   |
        | the attacker is under Fog Cloud                             | I attack      | the attacker cannot see the target and the target cannot see the attacker |
        | the attacker is under Sleet Storm                           | I attack      | the attacker cannot see the target and the target cannot see the attacker |
        | the attacker is under Stinking Cloud                        | I attack      | the attacker cannot see the target and the target cannot see the attacker |
        | the attacker is under Cloudkill                             | I attack      | the attacker cannot see the target and the target cannot see the attacker |
        | the attacker is under Incendiary Cloud                      | I attack      | the attacker cannot see the target and the target cannot see the attacker |
        | the target is under Fog Cloud                               | I attack      | the attacker cannot see the target and the target cannot see the attacker |
        | the target is under Sleet Storm                             | I attack      | the attacker cannot see the target and the target cannot see the attacker |
        | the target is under Stinking Cloud                          | I attack      | the attacker cannot see the target and the target cannot see the attacker |
        | the target is under Cloudkill                               | I attack      | the attacker cannot see the target and the target cannot see the attacker |
        | the target is under Incendiary Cloud                        | I attack      | the attacker cannot see the target and the target cannot see the attacker |
        | the attacker is not under Fog Cloud                         | I attack      | the attacker can see the target                                           |
        | the attacker is under Web                                   | I try to spot | the roll has Disadvantage                                                 |
        | the attacker is under Insect Plague                         | I try to spot | the roll has Disadvantage                                                 |
        | the target is under Web                                     | I try to spot | the roll has Disadvantage                                                 |
        | the target is under Insect Plague                           | I try to spot | the roll has Disadvantage                                                 |
        | the attacker is not under Web                               | I try to spot | "web.obscures" does not apply                                             |
        | the attacker is under Web and the area is heavily obscured  | I try to spot | "web.obscures" does not apply                                             |
        | the attacker is under Web and the target is under Fog Cloud | I try to spot | "web.obscures" does not apply                                             |
        | the attacker is under Fog Cloud and a melee attack          | I attack      | the roll is normal                                                        |
        | the target is under Fog Cloud                               | I try to spot | it fails automatically                                                    |

  @entry:silence-spell
  Rule: Silence stops all sound

    @clause:silence-spell.deaf
    Scenario: Silence deafens a creature that is wholly inside it
      Given the attacker is under Silence
      Then the attacker is deafened

    @clause:silence-spell.unheard @for:skill,spot
    Scenario: No sound comes out of Silence
      Given the target is under Silence
      And the check is made by ear
      Then it fails automatically

    @clause:silence-spell.cast
    Scenario: Silence rules out a verbal component
      Given the attacker is under Silence
      Then the character is gagged or silenced

    @clause:silence-spell.hide @for:hide
    Scenario: Silence keeps a hider from being heard
      Given the attacker is under Silence or the target is under Silence
      Then the verdict says: no sound is made in Silence or passes through it, so the enemy cannot hear the character

    Scenario Outline: Inside the silence
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                              | question       | outcome                             |
        | the attacker is under Silence and the check is made by ear             | I try to spot  | it fails automatically              |
        | the attacker is not under Silence and the check is made by ear         | I try to spot  | it does not fail automatically      |
        | the target is under Silence and the check is made by ear               | I try to spot  | it fails automatically              |
        | the target is not under Silence and the check is made by ear           | I try to spot  | it does not fail automatically      |
        | the target is under Silence                                            | I try to spot  | it does not fail automatically      |
        | the attacker is under Silence and the spell has a verbal component     | I cast a spell | it is not allowed                   |
        | the attacker is not under Silence and the spell has a verbal component | I cast a spell | it is allowed                       |
        | the attacker is under Silence                                          | I hide         | "silence-spell.hide" applies        |
        | the target is under Silence                                            | I hide         | "silence-spell.hide" applies        |
        | the attacker is not under Silence                                      | I hide         | "silence-spell.hide" does not apply |
        | the attacker is under Silence and the spell has no verbal component    | I cast a spell | it is allowed                       |
