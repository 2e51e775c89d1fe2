// Generated from supabase/migrations by `npm run db:types`.
export type Json =
  | string
  | number
  | boolean
  | null
  | { [key: string]: Json | undefined }
  | Json[]

export type Database = {
  public: {
    Tables: {
      activity_log: {
        Row: {
          action: string
          company_id: string
          context: NonNullable<Json>
          created_at: string
          id: number
          is_repeat: boolean
          menu_id: string | null
          restaurant_id: string | null
          restaurant_ids: string[] | null
          role: string
          user_id: string | null
        }
        Insert: {
          action: string
          company_id: string
          context: NonNullable<Json>
          created_at?: string
          id?: number
          is_repeat?: boolean
          menu_id?: string | null
          restaurant_id?: string | null
          restaurant_ids?: string[] | null
          role: string
          user_id?: string | null
        }
        Update: {
          action?: string
          company_id?: string
          context?: NonNullable<Json>
          created_at?: string
          id?: number
          is_repeat?: boolean
          menu_id?: string | null
          restaurant_id?: string | null
          restaurant_ids?: string[] | null
          role?: string
          user_id?: string | null
        }
        Relationships: [
          {
            foreignKeyName: "activity_log_company_id_fkey"
            columns: ["company_id"]
            referencedRelation: "companies"
            referencedColumns: ["id"]
          },
        ]
      }
      admins: {
        Row: {
          created_at: string
          user_id: string
        }
        Insert: {
          created_at?: string
          user_id: string
        }
        Update: {
          created_at?: string
          user_id?: string
        }
        Relationships: []
      }
      alert_choices: {
        Row: {
          admin: string
          mode: string
        }
        Insert: {
          admin: string
          mode: string
        }
        Update: {
          admin?: string
          mode?: string
        }
        Relationships: [
          {
            foreignKeyName: "alert_choices_admin_fkey"
            columns: ["admin"]
            referencedRelation: "admins"
            referencedColumns: ["user_id"]
          },
        ]
      }
      allergen_announcements: {
        Row: {
          changed_at: string
          changed_by: string | null
          company_id: string
          is_urgent: boolean
          marked_at: string | null
          restaurant_id: string
          run_at: string | null
          run_from: number | null
          told_at: string | null
          told_from: number | null
          waiting_from: number | null
        }
        Insert: {
          changed_at?: string
          changed_by?: string | null
          company_id: string
          is_urgent: boolean
          marked_at?: string | null
          restaurant_id: string
          run_at?: string | null
          run_from?: number | null
          told_at?: string | null
          told_from?: number | null
          waiting_from?: number | null
        }
        Update: {
          changed_at?: string
          changed_by?: string | null
          company_id?: string
          is_urgent?: boolean
          marked_at?: string | null
          restaurant_id?: string
          run_at?: string | null
          run_from?: number | null
          told_at?: string | null
          told_from?: number | null
          waiting_from?: number | null
        }
        Relationships: [
          {
            foreignKeyName: "allergen_announcements_company_id_restaurant_id_fkey"
            columns: ["company_id", "restaurant_id"]
            referencedRelation: "restaurants"
            referencedColumns: ["company_id", "id"]
          },
        ]
      }
      allergen_changes: {
        Row: {
          changed_at: string
          company_id: string
          id: number
          item_id: string
          was: NonNullable<Json>
        }
        Insert: {
          changed_at?: string
          company_id: string
          id?: number
          item_id: string
          was: NonNullable<Json>
        }
        Update: {
          changed_at?: string
          company_id?: string
          id?: number
          item_id?: string
          was?: NonNullable<Json>
        }
        Relationships: [
          {
            foreignKeyName: "allergen_changes_company_id_item_id_fkey"
            columns: ["company_id", "item_id"]
            referencedRelation: "items"
            referencedColumns: ["company_id", "id"]
          },
        ]
      }
      answers: {
        Row: {
          active_ms: number
          answered_at: string
          company_id: string
          day: string
          fact: string
          id: string
          is_practice: boolean
          member_id: string
          missed: string | null
          number: number
          outcome: string
          restaurant_id: string | null
          version: string
        }
        Insert: {
          active_ms: number
          answered_at: string
          company_id: string
          day: string
          fact: string
          id: string
          is_practice?: boolean
          member_id: string
          missed?: string | null
          number?: number
          outcome: string
          restaurant_id?: string | null
          version: string
        }
        Update: {
          active_ms?: number
          answered_at?: string
          company_id?: string
          day?: string
          fact?: string
          id?: string
          is_practice?: boolean
          member_id?: string
          missed?: string | null
          number?: number
          outcome?: string
          restaurant_id?: string | null
          version?: string
        }
        Relationships: []
      }
      assessments: {
        Row: {
          answers: NonNullable<Json>
          consent_version: string
          consented_at: string
          contact_name: string
          created_at: string
          email: string
          email_status: string
          id: string
          insights: NonNullable<Json>
          location: string
          mail_held_until: string | null
          mail_id: string | null
          marketing_opt_in: boolean
          origin: Json | null
          report_token: string
          restaurant_name: string
          retake_mail: string | null
          retake_of: string | null
          revenue: NonNullable<Json>
          scores: NonNullable<Json>
          source: string
          submission_id: string | null
          time_zone: string | null
          user_agent: string
        }
        Insert: {
          answers: NonNullable<Json>
          consent_version: string
          consented_at?: string
          contact_name: string
          created_at?: string
          email: string
          email_status?: string
          id?: string
          insights: NonNullable<Json>
          location?: string
          mail_held_until?: string | null
          mail_id?: string | null
          marketing_opt_in?: boolean
          origin?: Json | null
          report_token: string
          restaurant_name: string
          retake_mail?: string | null
          retake_of?: string | null
          revenue: NonNullable<Json>
          scores: NonNullable<Json>
          source: string
          submission_id?: string | null
          time_zone?: string | null
          user_agent?: string
        }
        Update: {
          answers?: NonNullable<Json>
          consent_version?: string
          consented_at?: string
          contact_name?: string
          created_at?: string
          email?: string
          email_status?: string
          id?: string
          insights?: NonNullable<Json>
          location?: string
          mail_held_until?: string | null
          mail_id?: string | null
          marketing_opt_in?: boolean
          origin?: Json | null
          report_token?: string
          restaurant_name?: string
          retake_mail?: string | null
          retake_of?: string | null
          revenue?: NonNullable<Json>
          scores?: NonNullable<Json>
          source?: string
          submission_id?: string | null
          time_zone?: string | null
          user_agent?: string
        }
        Relationships: [
          {
            foreignKeyName: "assessments_mail_id_fkey"
            columns: ["mail_id"]
            referencedRelation: "outbox"
            referencedColumns: ["id"]
          },
          {
            foreignKeyName: "assessments_retake_of_fkey"
            columns: ["retake_of"]
            referencedRelation: "assessments"
            referencedColumns: ["id"]
          },
        ]
      }
      assignments: {
        Row: {
          company_id: string
          has_left: boolean
          is_active: boolean
          member_id: string
          restaurant_id: string
        }
        Insert: {
          company_id: string
          has_left?: boolean
          is_active?: boolean
          member_id: string
          restaurant_id: string
        }
        Update: {
          company_id?: string
          has_left?: boolean
          is_active?: boolean
          member_id?: string
          restaurant_id?: string
        }
        Relationships: [
          {
            foreignKeyName: "assignments_company_id_member_id_fkey"
            columns: ["company_id", "member_id"]
            referencedRelation: "members"
            referencedColumns: ["company_id", "id"]
          },
          {
            foreignKeyName: "assignments_company_id_restaurant_id_fkey"
            columns: ["company_id", "restaurant_id"]
            referencedRelation: "restaurants"
            referencedColumns: ["company_id", "id"]
          },
        ]
      }
      blog_posts: {
        Row: {
          author: string
          body: string
          description: string
          excerpt: string | null
          id: string
          last_updated: string
          pictures: string[]
          previous_slugs: string[]
          publish_date: string
          revision: string
          slug: string
          status: string
          tags: string[]
          title: string
        }
        Insert: {
          author: string
          body: string
          description?: string
          excerpt?: string | null
          id?: string
          last_updated?: string
          pictures?: string[]
          previous_slugs?: string[]
          publish_date?: string
          revision?: string
          slug: string
          status?: string
          tags?: string[]
          title: string
        }
        Update: {
          author?: string
          body?: string
          description?: string
          excerpt?: string | null
          id?: string
          last_updated?: string
          pictures?: string[]
          previous_slugs?: string[]
          publish_date?: string
          revision?: string
          slug?: string
          status?: string
          tags?: string[]
          title?: string
        }
        Relationships: []
      }
      briefing_readings: {
        Row: {
          asked_count: number | null
          company_id: string
          created_at: string
          day: string
          member_id: string
          read_at: string
          restaurant_id: string
          revision: string
          right_count: number | null
        }
        Insert: {
          asked_count?: number | null
          company_id: string
          created_at?: string
          day: string
          member_id: string
          read_at?: string
          restaurant_id: string
          revision: string
          right_count?: number | null
        }
        Update: {
          asked_count?: number | null
          company_id?: string
          created_at?: string
          day?: string
          member_id?: string
          read_at?: string
          restaurant_id?: string
          revision?: string
          right_count?: number | null
        }
        Relationships: [
          {
            foreignKeyName: "briefing_readings_company_id_member_id_fkey"
            columns: ["company_id", "member_id"]
            referencedRelation: "members"
            referencedColumns: ["company_id", "id"]
          },
          {
            foreignKeyName: "briefing_readings_company_id_restaurant_id_fkey"
            columns: ["company_id", "restaurant_id"]
            referencedRelation: "restaurants"
            referencedColumns: ["company_id", "id"]
          },
        ]
      }
      briefings: {
        Row: {
          company_id: string
          created_at: string
          day: string
          note: string
          pushed_id: string | null
          restaurant_id: string
        }
        Insert: {
          company_id: string
          created_at?: string
          day: string
          note?: string
          pushed_id?: string | null
          restaurant_id: string
        }
        Update: {
          company_id?: string
          created_at?: string
          day?: string
          note?: string
          pushed_id?: string | null
          restaurant_id?: string
        }
        Relationships: [
          {
            foreignKeyName: "briefings_company_id_pushed_id_fkey"
            columns: ["company_id", "pushed_id"]
            referencedRelation: "items"
            referencedColumns: ["company_id", "id"]
          },
          {
            foreignKeyName: "briefings_company_id_restaurant_id_fkey"
            columns: ["company_id", "restaurant_id"]
            referencedRelation: "restaurants"
            referencedColumns: ["company_id", "id"]
          },
        ]
      }
      companies: {
        Row: {
          avoided_foods: string[]
          created_at: string
          hides_first_steps: boolean
          id: string
          kitchen_revision: number
          name: string
        }
        Insert: {
          avoided_foods?: string[]
          created_at?: string
          hides_first_steps?: boolean
          id?: string
          kitchen_revision?: number
          name: string
        }
        Update: {
          avoided_foods?: string[]
          created_at?: string
          hides_first_steps?: boolean
          id?: string
          kitchen_revision?: number
          name?: string
        }
        Relationships: []
      }
      components: {
        Row: {
          allergens: NonNullable<Json>
          company_id: string
          created_at: string
          diets: NonNullable<Json>
          id: string
          ingredients: string
          kind: string
          name: string
          own_allergens: Json | null
          own_diets: Json | null
          parts: string[]
          restaurant_id: string | null
          version: number
        }
        Insert: {
          allergens: NonNullable<Json>
          company_id: string
          created_at?: string
          diets: NonNullable<Json>
          id: string
          ingredients: string
          kind: string
          name: string
          own_allergens?: Json | null
          own_diets?: Json | null
          parts: string[]
          restaurant_id?: string | null
          version?: number
        }
        Update: {
          allergens?: NonNullable<Json>
          company_id?: string
          created_at?: string
          diets?: NonNullable<Json>
          id?: string
          ingredients?: string
          kind?: string
          name?: string
          own_allergens?: Json | null
          own_diets?: Json | null
          parts?: string[]
          restaurant_id?: string | null
          version?: number
        }
        Relationships: [
          {
            foreignKeyName: "components_company_id_fkey"
            columns: ["company_id"]
            referencedRelation: "companies"
            referencedColumns: ["id"]
          },
          {
            foreignKeyName: "components_company_id_restaurant_id_fkey"
            columns: ["company_id", "restaurant_id"]
            referencedRelation: "restaurants"
            referencedColumns: ["company_id", "id"]
          },
        ]
      }
      confirmations: {
        Row: {
          avoidances: string[]
          company_id: string
          component_id: string | null
          confirmed_at: string
          id: string
          item_id: string | null
          member_id: string | null
        }
        Insert: {
          avoidances: string[]
          company_id: string
          component_id?: string | null
          confirmed_at?: string
          id?: string
          item_id?: string | null
          member_id?: string | null
        }
        Update: {
          avoidances?: string[]
          company_id?: string
          component_id?: string | null
          confirmed_at?: string
          id?: string
          item_id?: string | null
          member_id?: string | null
        }
        Relationships: [
          {
            foreignKeyName: "confirmations_company_id_component_id_fkey"
            columns: ["company_id", "component_id"]
            referencedRelation: "components"
            referencedColumns: ["company_id", "id"]
          },
          {
            foreignKeyName: "confirmations_company_id_item_id_fkey"
            columns: ["company_id", "item_id"]
            referencedRelation: "items"
            referencedColumns: ["company_id", "id"]
          },
          {
            foreignKeyName: "confirmations_company_id_member_id_fkey"
            columns: ["company_id", "member_id"]
            referencedRelation: "members"
            referencedColumns: ["company_id", "id"]
          },
        ]
      }
      coupons_sent: {
        Row: {
          address_hash: string
          mail_in_flight: string | null
        }
        Insert: {
          address_hash: string
          mail_in_flight?: string | null
        }
        Update: {
          address_hash?: string
          mail_in_flight?: string | null
        }
        Relationships: []
      }
      deploys: {
        Row: {
          automatic: boolean
          change_key: string
          failure: string | null
          number: number
          requested_at: string
        }
        Insert: {
          automatic: boolean
          change_key: string
          failure?: string | null
          number: number
          requested_at?: string
        }
        Update: {
          automatic?: boolean
          change_key?: string
          failure?: string | null
          number?: number
          requested_at?: string
        }
        Relationships: []
      }
      dropped_pictures: {
        Row: {
          dropped_at: string
          name: string
        }
        Insert: {
          dropped_at?: string
          name: string
        }
        Update: {
          dropped_at?: string
          name?: string
        }
        Relationships: []
      }
      early_adopters: {
        Row: {
          city: string
          confirm_token: string | null
          coupon_confirmed_at: string | null
          coupon_queued_at: string | null
          created_at: string
          email: string
          fullname: string
          id: string
          origin: Json | null
          restaurant: string
          role: string
          state: string
          zip: string
        }
        Insert: {
          city: string
          confirm_token?: string | null
          coupon_confirmed_at?: string | null
          coupon_queued_at?: string | null
          created_at?: string
          email: string
          fullname: string
          id?: string
          origin?: Json | null
          restaurant: string
          role: string
          state: string
          zip: string
        }
        Update: {
          city?: string
          confirm_token?: string | null
          coupon_confirmed_at?: string | null
          coupon_queued_at?: string | null
          created_at?: string
          email?: string
          fullname?: string
          id?: string
          origin?: Json | null
          restaurant?: string
          role?: string
          state?: string
          zip?: string
        }
        Relationships: []
      }
      erasures: {
        Row: {
          created_at: string
          kind: string
          subject: string
        }
        Insert: {
          created_at?: string
          kind: string
          subject: string
        }
        Update: {
          created_at?: string
          kind?: string
          subject?: string
        }
        Relationships: []
      }
      fact_states: {
        Row: {
          company_id: string
          fact: string
          member_id: string
          state: NonNullable<Json>
        }
        Insert: {
          company_id: string
          fact: string
          member_id: string
          state: NonNullable<Json>
        }
        Update: {
          company_id?: string
          fact?: string
          member_id?: string
          state?: NonNullable<Json>
        }
        Relationships: [
          {
            foreignKeyName: "fact_states_company_id_member_id_fkey"
            columns: ["company_id", "member_id"]
            referencedRelation: "learners"
            referencedColumns: ["company_id", "member_id"]
          },
        ]
      }
      form_receipts: {
        Row: {
          created_at: string
          mail_held_until: string | null
          receipt: string
          submission_id: string
        }
        Insert: {
          created_at?: string
          mail_held_until?: string | null
          receipt?: string
          submission_id: string
        }
        Update: {
          created_at?: string
          mail_held_until?: string | null
          receipt?: string
          submission_id?: string
        }
        Relationships: []
      }
      foundings: {
        Row: {
          awaits_first_lesson: boolean
          company: string
          created_at: string
          email: string
          founder: string
          origin: Json | null
        }
        Insert: {
          awaits_first_lesson?: boolean
          company: string
          created_at?: string
          email: string
          founder: string
          origin?: Json | null
        }
        Update: {
          awaits_first_lesson?: boolean
          company?: string
          created_at?: string
          email?: string
          founder?: string
          origin?: Json | null
        }
        Relationships: [
          {
            foreignKeyName: "foundings_company_fkey"
            columns: ["company"]
            referencedRelation: "companies"
            referencedColumns: ["id"]
          },
        ]
      }
      funnel_clock: {
        Row: {
          began_at: string
          only_row: boolean
          time_zone: string
        }
        Insert: {
          began_at?: string
          only_row?: boolean
          time_zone: string
        }
        Update: {
          began_at?: string
          only_row?: boolean
          time_zone?: string
        }
        Relationships: []
      }
      funnel_counts: {
        Row: {
          advanced: NonNullable<Json>
          campaign: string
          counts: NonNullable<Json>
          day: string
          source: string
        }
        Insert: {
          advanced?: NonNullable<Json>
          campaign: string
          counts?: NonNullable<Json>
          day: string
          source: string
        }
        Update: {
          advanced?: NonNullable<Json>
          campaign?: string
          counts?: NonNullable<Json>
          day?: string
          source?: string
        }
        Relationships: []
      }
      items: {
        Row: {
          additions: NonNullable<Json>
          allergens: NonNullable<Json>
          bin: string
          bottle_price: number | null
          claimed_diets: string[]
          claimed_free: string[]
          company_id: string
          country: string
          created_at: string
          description: string
          description_es: string
          diets: NonNullable<Json>
          doubts: NonNullable<Json>
          ends_on: string | null
          first_marked_at: string | null
          former_prices: NonNullable<Json>
          former_wording: NonNullable<Json>
          garnish: string
          glass_price: number | null
          glassware: string
          grapes: string
          id: string
          ingredients: string
          is_priority: boolean
          kind: string
          leave_out: string
          menu_id: string
          method: string
          name: string
          optional_parts: string[]
          own_allergens: Json | null
          own_diets: Json | null
          pairings: string[]
          parts: string[]
          photo: string | null
          photo_file: string
          position: number
          price: number | null
          producer: string
          pronunciation: string
          region: string
          reworded_version: number | null
          section: string
          sizes: NonNullable<Json>
          starts_on: string | null
          style: string
          table_line: string
          translated_from: string
          unsure_of: string
          version: number
          vintage: string
        }
        Insert: {
          additions?: NonNullable<Json>
          allergens: NonNullable<Json>
          bin?: string
          bottle_price?: number | null
          claimed_diets?: string[]
          claimed_free: string[]
          company_id: string
          country?: string
          created_at?: string
          description: string
          description_es?: string
          diets?: NonNullable<Json>
          doubts?: NonNullable<Json>
          ends_on?: string | null
          first_marked_at?: string | null
          former_prices?: NonNullable<Json>
          former_wording?: NonNullable<Json>
          garnish?: string
          glass_price?: number | null
          glassware?: string
          grapes: string
          id: string
          ingredients: string
          is_priority?: boolean
          kind: string
          leave_out: string
          menu_id: string
          method?: string
          name: string
          optional_parts?: string[]
          own_allergens?: Json | null
          own_diets?: Json | null
          pairings: string[]
          parts?: string[]
          photo?: string | null
          photo_file?: string
          position: number
          price?: number | null
          producer: string
          pronunciation: string
          region: string
          reworded_version?: number | null
          section: string
          sizes?: NonNullable<Json>
          starts_on?: string | null
          style: string
          table_line: string
          translated_from?: string
          unsure_of?: string
          version?: number
          vintage: string
        }
        Update: {
          additions?: NonNullable<Json>
          allergens?: NonNullable<Json>
          bin?: string
          bottle_price?: number | null
          claimed_diets?: string[]
          claimed_free?: string[]
          company_id?: string
          country?: string
          created_at?: string
          description?: string
          description_es?: string
          diets?: NonNullable<Json>
          doubts?: NonNullable<Json>
          ends_on?: string | null
          first_marked_at?: string | null
          former_prices?: NonNullable<Json>
          former_wording?: NonNullable<Json>
          garnish?: string
          glass_price?: number | null
          glassware?: string
          grapes?: string
          id?: string
          ingredients?: string
          is_priority?: boolean
          kind?: string
          leave_out?: string
          menu_id?: string
          method?: string
          name?: string
          optional_parts?: string[]
          own_allergens?: Json | null
          own_diets?: Json | null
          pairings?: string[]
          parts?: string[]
          photo?: string | null
          photo_file?: string
          position?: number
          price?: number | null
          producer?: string
          pronunciation?: string
          region?: string
          reworded_version?: number | null
          section?: string
          sizes?: NonNullable<Json>
          starts_on?: string | null
          style?: string
          table_line?: string
          translated_from?: string
          unsure_of?: string
          version?: number
          vintage?: string
        }
        Relationships: [
          {
            foreignKeyName: "items_company_id_menu_id_fkey"
            columns: ["company_id", "menu_id"]
            referencedRelation: "menus"
            referencedColumns: ["company_id", "id"]
          },
        ]
      }
      join_links: {
        Row: {
          code: string
          company_id: string
          created_at: string
          restaurant_id: string
        }
        Insert: {
          code?: string
          company_id: string
          created_at?: string
          restaurant_id: string
        }
        Update: {
          code?: string
          company_id?: string
          created_at?: string
          restaurant_id?: string
        }
        Relationships: [
          {
            foreignKeyName: "join_links_company_id_restaurant_id_fkey"
            columns: ["company_id", "restaurant_id"]
            referencedRelation: "restaurants"
            referencedColumns: ["company_id", "id"]
          },
        ]
      }
      lead_alerts: {
        Row: {
          admin: string
          created_at: string
          lead: string
          mail_id: string | null
        }
        Insert: {
          admin: string
          created_at?: string
          lead: string
          mail_id?: string | null
        }
        Update: {
          admin?: string
          created_at?: string
          lead?: string
          mail_id?: string | null
        }
        Relationships: [
          {
            foreignKeyName: "lead_alerts_admin_fkey"
            columns: ["admin"]
            referencedRelation: "alert_choices"
            referencedColumns: ["admin"]
          },
          {
            foreignKeyName: "lead_alerts_lead_fkey"
            columns: ["lead"]
            referencedRelation: "leads"
            referencedColumns: ["id"]
          },
          {
            foreignKeyName: "lead_alerts_mail_id_fkey"
            columns: ["mail_id"]
            referencedRelation: "outbox"
            referencedColumns: ["id"]
          },
        ]
      }
      lead_notes: {
        Row: {
          author: string | null
          body: string
          created_at: string
          id: string
          lead: string
        }
        Insert: {
          author?: string | null
          body: string
          created_at?: string
          id: string
          lead: string
        }
        Update: {
          author?: string | null
          body?: string
          created_at?: string
          id?: string
          lead?: string
        }
        Relationships: [
          {
            foreignKeyName: "lead_notes_lead_fkey"
            columns: ["lead"]
            referencedRelation: "leads"
            referencedColumns: ["id"]
          },
        ]
      }
      leads: {
        Row: {
          created_at: string
          email: string
          id: string
          latest_name: string
          latest_restaurant: string
          latest_score: number | null
          origin: Json | null
          search_text: string
          status: string
        }
        Insert: {
          created_at?: string
          email: string
          id?: string
          latest_name?: string
          latest_restaurant?: string
          latest_score?: number | null
          origin?: Json | null
          search_text?: string
          status?: string
        }
        Update: {
          created_at?: string
          email?: string
          id?: string
          latest_name?: string
          latest_restaurant?: string
          latest_score?: number | null
          origin?: Json | null
          search_text?: string
          status?: string
        }
        Relationships: []
      }
      learners: {
        Row: {
          company_id: string
          member_id: string
          rules: number
          settled_count: number
          settled_number: number
          totals: Json | null
        }
        Insert: {
          company_id: string
          member_id: string
          rules: number
          settled_count?: number
          settled_number?: number
          totals?: Json | null
        }
        Update: {
          company_id?: string
          member_id?: string
          rules?: number
          settled_count?: number
          settled_number?: number
          totals?: Json | null
        }
        Relationships: [
          {
            foreignKeyName: "learners_company_id_member_id_fkey"
            columns: ["company_id", "member_id"]
            referencedRelation: "members"
            referencedColumns: ["company_id", "id"]
          },
        ]
      }
      members: {
        Row: {
          company_id: string
          email: string
          first_name: string
          has_left: boolean
          id: string
          is_barred: boolean
          job: string
          joined_at: string
          knew_menu_at: string | null
          language: string | null
          last_name: string
          last_seen_at: string
          role: string
          stages_reached: NonNullable<Json>
          status: string
          stopped_mail: string[]
          user_id: string | null
        }
        Insert: {
          company_id: string
          email: string
          first_name: string
          has_left?: boolean
          id?: string
          is_barred?: boolean
          job?: string
          joined_at?: string
          knew_menu_at?: string | null
          language?: string | null
          last_name: string
          last_seen_at?: string
          role: string
          stages_reached?: NonNullable<Json>
          status?: string
          stopped_mail?: string[]
          user_id?: string | null
        }
        Update: {
          company_id?: string
          email?: string
          first_name?: string
          has_left?: boolean
          id?: string
          is_barred?: boolean
          job?: string
          joined_at?: string
          knew_menu_at?: string | null
          language?: string | null
          last_name?: string
          last_seen_at?: string
          role?: string
          stages_reached?: NonNullable<Json>
          status?: string
          stopped_mail?: string[]
          user_id?: string | null
        }
        Relationships: [
          {
            foreignKeyName: "members_company_id_fkey"
            columns: ["company_id"]
            referencedRelation: "companies"
            referencedColumns: ["id"]
          },
        ]
      }
      menus: {
        Row: {
          company_id: string
          created_at: string
          ends_on: string | null
          id: string
          name: string
          revision: number
          specials_of: string | null
          starts_on: string | null
        }
        Insert: {
          company_id: string
          created_at?: string
          ends_on?: string | null
          id?: string
          name: string
          revision?: number
          specials_of?: string | null
          starts_on?: string | null
        }
        Update: {
          company_id?: string
          created_at?: string
          ends_on?: string | null
          id?: string
          name?: string
          revision?: number
          specials_of?: string | null
          starts_on?: string | null
        }
        Relationships: [
          {
            foreignKeyName: "menus_company_id_fkey"
            columns: ["company_id"]
            referencedRelation: "companies"
            referencedColumns: ["id"]
          },
          {
            foreignKeyName: "menus_specials_of_fkey"
            columns: ["specials_of"]
            referencedRelation: "restaurants"
            referencedColumns: ["id"]
          },
        ]
      }
      outbox: {
        Row: {
          attempts: number
          channel: string
          created_at: string
          dismissed_at: string | null
          expires_at: string | null
          has_arrived_elsewhere: boolean
          held_for: string | null
          id: string
          kind: string
          last_error: string | null
          leased_until: string | null
          member_id: string | null
          next_attempt_at: string
          notice_id: string | null
          payload: Json | null
          recipient: string
          restaurant_id: string | null
          sent_at: string | null
          status: string
          subscription_id: string | null
          superseded_at: string | null
        }
        Insert: {
          attempts?: number
          channel?: string
          created_at?: string
          dismissed_at?: string | null
          expires_at?: string | null
          has_arrived_elsewhere?: boolean
          held_for?: string | null
          id?: string
          kind: string
          last_error?: string | null
          leased_until?: string | null
          member_id?: string | null
          next_attempt_at?: string
          notice_id?: string | null
          payload?: Json | null
          recipient: string
          restaurant_id?: string | null
          sent_at?: string | null
          status?: string
          subscription_id?: string | null
          superseded_at?: string | null
        }
        Update: {
          attempts?: number
          channel?: string
          created_at?: string
          dismissed_at?: string | null
          expires_at?: string | null
          has_arrived_elsewhere?: boolean
          held_for?: string | null
          id?: string
          kind?: string
          last_error?: string | null
          leased_until?: string | null
          member_id?: string | null
          next_attempt_at?: string
          notice_id?: string | null
          payload?: Json | null
          recipient?: string
          restaurant_id?: string | null
          sent_at?: string | null
          status?: string
          subscription_id?: string | null
          superseded_at?: string | null
        }
        Relationships: [
          {
            foreignKeyName: "outbox_member_id_fkey"
            columns: ["member_id"]
            referencedRelation: "members"
            referencedColumns: ["id"]
          },
          {
            foreignKeyName: "outbox_restaurant_id_fkey"
            columns: ["restaurant_id"]
            referencedRelation: "restaurants"
            referencedColumns: ["id"]
          },
        ]
      }
      publishing: {
        Row: {
          changed_at: string
          only_row: boolean
        }
        Insert: {
          changed_at?: string
          only_row?: boolean
        }
        Update: {
          changed_at?: string
          only_row?: boolean
        }
        Relationships: []
      }
      push_addresses: {
        Row: {
          auth: string
          endpoint: string
          p256dh: string
          subscription_id: string
        }
        Insert: {
          auth: string
          endpoint: string
          p256dh: string
          subscription_id: string
        }
        Update: {
          auth?: string
          endpoint?: string
          p256dh?: string
          subscription_id?: string
        }
        Relationships: [
          {
            foreignKeyName: "push_addresses_subscription_id_fkey"
            columns: ["subscription_id"]
            referencedRelation: "push_subscriptions"
            referencedColumns: ["id"]
          },
        ]
      }
      push_subscriptions: {
        Row: {
          company_id: string
          created_at: string
          id: string
          member_id: string
          service: string
          session_id: string
        }
        Insert: {
          company_id: string
          created_at?: string
          id?: string
          member_id: string
          service: string
          session_id: string
        }
        Update: {
          company_id?: string
          created_at?: string
          id?: string
          member_id?: string
          service?: string
          session_id?: string
        }
        Relationships: [
          {
            foreignKeyName: "push_subscriptions_company_id_member_id_fkey"
            columns: ["company_id", "member_id"]
            referencedRelation: "members"
            referencedColumns: ["company_id", "id"]
          },
        ]
      }
      rate_limits: {
        Row: {
          key: string
          resets_at: string
          used: number
        }
        Insert: {
          key: string
          resets_at: string
          used: number
        }
        Update: {
          key?: string
          resets_at?: string
          used?: number
        }
        Relationships: []
      }
      reminders: {
        Row: {
          company_id: string
          days: number[] | null
          due_at: string | null
          member_id: string
          next_at: string | null
          restaurant_id: string | null
          sent_after_answer: number | null
          sent_at: string | null
          sent_topic: string | null
          time_of_day: string | null
          was_invited: boolean
        }
        Insert: {
          company_id: string
          days?: number[] | null
          due_at?: string | null
          member_id: string
          next_at?: string | null
          restaurant_id?: string | null
          sent_after_answer?: number | null
          sent_at?: string | null
          sent_topic?: string | null
          time_of_day?: string | null
          was_invited?: boolean
        }
        Update: {
          company_id?: string
          days?: number[] | null
          due_at?: string | null
          member_id?: string
          next_at?: string | null
          restaurant_id?: string | null
          sent_after_answer?: number | null
          sent_at?: string | null
          sent_topic?: string | null
          time_of_day?: string | null
          was_invited?: boolean
        }
        Relationships: [
          {
            foreignKeyName: "reminders_company_id_member_id_fkey"
            columns: ["company_id", "member_id"]
            referencedRelation: "members"
            referencedColumns: ["company_id", "id"]
          },
          {
            foreignKeyName: "reminders_restaurant_id_fkey"
            columns: ["restaurant_id"]
            referencedRelation: "restaurants"
            referencedColumns: ["id"]
          },
        ]
      }
      restaurant_menus: {
        Row: {
          company_id: string
          menu_id: string
          restaurant_id: string
        }
        Insert: {
          company_id: string
          menu_id: string
          restaurant_id: string
        }
        Update: {
          company_id?: string
          menu_id?: string
          restaurant_id?: string
        }
        Relationships: [
          {
            foreignKeyName: "restaurant_menus_company_id_menu_id_fkey"
            columns: ["company_id", "menu_id"]
            referencedRelation: "menus"
            referencedColumns: ["company_id", "id"]
          },
          {
            foreignKeyName: "restaurant_menus_company_id_restaurant_id_fkey"
            columns: ["company_id", "restaurant_id"]
            referencedRelation: "restaurants"
            referencedColumns: ["company_id", "id"]
          },
        ]
      }
      restaurants: {
        Row: {
          company_id: string
          created_at: string
          id: string
          name: string
          quiet_from: string
          quiet_until: string
          ready_by: string | null
          reminders_from: string | null
          reminders_until: string | null
          sends_reminders: boolean
          shows_board: boolean
          skipped_topics: string[]
          stage_moves: NonNullable<Json>
          time_zone: string
        }
        Insert: {
          company_id: string
          created_at?: string
          id?: string
          name: string
          quiet_from?: string
          quiet_until?: string
          ready_by?: string | null
          reminders_from?: string | null
          reminders_until?: string | null
          sends_reminders?: boolean
          shows_board?: boolean
          skipped_topics?: string[]
          stage_moves?: NonNullable<Json>
          time_zone: string
        }
        Update: {
          company_id?: string
          created_at?: string
          id?: string
          name?: string
          quiet_from?: string
          quiet_until?: string
          ready_by?: string | null
          reminders_from?: string | null
          reminders_until?: string | null
          sends_reminders?: boolean
          shows_board?: boolean
          skipped_topics?: string[]
          stage_moves?: NonNullable<Json>
          time_zone?: string
        }
        Relationships: [
          {
            foreignKeyName: "restaurants_company_id_fkey"
            columns: ["company_id"]
            referencedRelation: "companies"
            referencedColumns: ["id"]
          },
        ]
      }
      sign_offs: {
        Row: {
          company_id: string
          day: string
          id: string
          job: string
          member_id: string
          questions: string[]
          restaurant_id: string | null
          signed_at: string
          signed_by: string | null
          stage: number
        }
        Insert: {
          company_id: string
          day: string
          id: string
          job: string
          member_id: string
          questions: string[]
          restaurant_id?: string | null
          signed_at?: string
          signed_by?: string | null
          stage: number
        }
        Update: {
          company_id?: string
          day?: string
          id?: string
          job?: string
          member_id?: string
          questions?: string[]
          restaurant_id?: string | null
          signed_at?: string
          signed_by?: string | null
          stage?: number
        }
        Relationships: [
          {
            foreignKeyName: "sign_offs_company_id_member_id_fkey"
            columns: ["company_id", "member_id"]
            referencedRelation: "members"
            referencedColumns: ["company_id", "id"]
          },
          {
            foreignKeyName: "sign_offs_company_id_restaurant_id_fkey"
            columns: ["company_id", "restaurant_id"]
            referencedRelation: "restaurants"
            referencedColumns: ["company_id", "id"]
          },
          {
            foreignKeyName: "sign_offs_company_id_signed_by_fkey"
            columns: ["company_id", "signed_by"]
            referencedRelation: "members"
            referencedColumns: ["company_id", "id"]
          },
        ]
      }
      sold_out: {
        Row: {
          company_id: string
          ends_on: string | null
          is_low: boolean
          item_id: string
          restaurant_id: string
        }
        Insert: {
          company_id: string
          ends_on?: string | null
          is_low?: boolean
          item_id: string
          restaurant_id: string
        }
        Update: {
          company_id?: string
          ends_on?: string | null
          is_low?: boolean
          item_id?: string
          restaurant_id?: string
        }
        Relationships: [
          {
            foreignKeyName: "sold_out_company_id_item_id_fkey"
            columns: ["company_id", "item_id"]
            referencedRelation: "items"
            referencedColumns: ["company_id", "id"]
          },
          {
            foreignKeyName: "sold_out_company_id_restaurant_id_fkey"
            columns: ["company_id", "restaurant_id"]
            referencedRelation: "restaurants"
            referencedColumns: ["company_id", "id"]
          },
        ]
      }
      specials: {
        Row: {
          company_id: string
          is_off: boolean
          item_id: string
          last_day: string | null
          posted_at: string
          restaurant_id: string
        }
        Insert: {
          company_id: string
          is_off?: boolean
          item_id: string
          last_day?: string | null
          posted_at?: string
          restaurant_id: string
        }
        Update: {
          company_id?: string
          is_off?: boolean
          item_id?: string
          last_day?: string | null
          posted_at?: string
          restaurant_id?: string
        }
        Relationships: [
          {
            foreignKeyName: "specials_company_id_item_id_fkey"
            columns: ["company_id", "item_id"]
            referencedRelation: "items"
            referencedColumns: ["company_id", "id"]
          },
          {
            foreignKeyName: "specials_company_id_restaurant_id_fkey"
            columns: ["company_id", "restaurant_id"]
            referencedRelation: "restaurants"
            referencedColumns: ["company_id", "id"]
          },
        ]
      }
      unsubscribe_key: {
        Row: {
          only_row: boolean
          secret: string
        }
        Insert: {
          only_row?: boolean
          secret?: string
        }
        Update: {
          only_row?: boolean
          secret?: string
        }
        Relationships: []
      }
      unsubscribes: {
        Row: {
          address_hash: string
          created_at: string
        }
        Insert: {
          address_hash: string
          created_at?: string
        }
        Update: {
          address_hash?: string
          created_at?: string
        }
        Relationships: []
      }
      webhook_deliveries: {
        Row: {
          assessment: string | null
          attempts: number
          company: string | null
          created_at: string
          data: NonNullable<Json>
          email: string | null
          endpoint: string
          id: string
          sign_up: string | null
          status_code: number | null
          tried_at: string | null
          type: string
        }
        Insert: {
          assessment?: string | null
          attempts?: number
          company?: string | null
          created_at?: string
          data: NonNullable<Json>
          email?: string | null
          endpoint: string
          id: string
          sign_up?: string | null
          status_code?: number | null
          tried_at?: string | null
          type: string
        }
        Update: {
          assessment?: string | null
          attempts?: number
          company?: string | null
          created_at?: string
          data?: NonNullable<Json>
          email?: string | null
          endpoint?: string
          id?: string
          sign_up?: string | null
          status_code?: number | null
          tried_at?: string | null
          type?: string
        }
        Relationships: [
          {
            foreignKeyName: "webhook_deliveries_assessment_fkey"
            columns: ["assessment"]
            referencedRelation: "assessments"
            referencedColumns: ["id"]
          },
          {
            foreignKeyName: "webhook_deliveries_company_fkey"
            columns: ["company"]
            referencedRelation: "foundings"
            referencedColumns: ["company"]
          },
          {
            foreignKeyName: "webhook_deliveries_endpoint_fkey"
            columns: ["endpoint"]
            referencedRelation: "webhook_endpoints"
            referencedColumns: ["id"]
          },
          {
            foreignKeyName: "webhook_deliveries_id_fkey"
            columns: ["id"]
            referencedRelation: "outbox"
            referencedColumns: ["id"]
          },
          {
            foreignKeyName: "webhook_deliveries_sign_up_fkey"
            columns: ["sign_up"]
            referencedRelation: "early_adopters"
            referencedColumns: ["id"]
          },
        ]
      }
      webhook_endpoints: {
        Row: {
          created_at: string
          events: string[]
          failing_since: string | null
          format: string
          former_secret: string | null
          former_secret_until: string | null
          id: string
          name: string
          rests_until: string | null
          secret: string
          state: string
          url: string
        }
        Insert: {
          created_at?: string
          events: string[]
          failing_since?: string | null
          format: string
          former_secret?: string | null
          former_secret_until?: string | null
          id: string
          name: string
          rests_until?: string | null
          secret: string
          state?: string
          url: string
        }
        Update: {
          created_at?: string
          events?: string[]
          failing_since?: string | null
          format?: string
          former_secret?: string | null
          former_secret_until?: string | null
          id?: string
          name?: string
          rests_until?: string | null
          secret?: string
          state?: string
          url?: string
        }
        Relationships: []
      }
      weekly_reports: {
        Row: {
          company_id: string
          day: string
          leased_until: string
          restaurant_id: string
          statuses: Json | null
        }
        Insert: {
          company_id: string
          day: string
          leased_until: string
          restaurant_id: string
          statuses?: Json | null
        }
        Update: {
          company_id?: string
          day?: string
          leased_until?: string
          restaurant_id?: string
          statuses?: Json | null
        }
        Relationships: [
          {
            foreignKeyName: "weekly_reports_company_id_restaurant_id_fkey"
            columns: ["company_id", "restaurant_id"]
            referencedRelation: "restaurants"
            referencedColumns: ["company_id", "id"]
          },
        ]
      }
    }
    Views: {
      [_ in never]: never
    }
    Functions: {
      admin_add_lead_note: {
        Args: { lead_id: string; note: string; note_id: string }
        Returns: string
      }
      admin_alert_choice: { Args: Record<PropertyKey, never>; Returns: string }
      admin_assessments: {
        Args: {
          after_id?: string
          after_time?: string
          mail_status: string
          of_address?: string
          page_size: number
          score_below?: number
          score_from?: number
          search: string
          skip?: number
          with_source?: string
          with_status?: string
        }
        Returns: {
          answers: Json
          consented_at: string
          contact_name: string
          created_at: string
          email: string
          email_status: string
          id: string
          insights: Json
          lead_campaign: string
          lead_id: string
          lead_source: string
          lead_status: string
          location: string
          mail_error: string
          mail_id: string
          marketing_opt_in: boolean
          origin: Json
          report_token: string
          restaurant_name: string
          retake_of: string
          revenue: Json
          scores: Json
          time_zone: string
        }[]
      }
      admin_choose_alerts: { Args: { chosen: string }; Returns: undefined }
      admin_companies: {
        Args: { page_size: number; search: string; skip?: number }
        Returns: {
          created_at: string
          id: string
          lead_id: string
          name: string
          people: number
          restaurants: number
        }[]
      }
      admin_count_assessments: {
        Args: {
          mail_status: string
          score_below?: number
          score_from?: number
          search: string
          with_source?: string
          with_status?: string
        }
        Returns: number
      }
      admin_count_companies: { Args: { search: string }; Returns: number }
      admin_count_early_adopters: { Args: { search: string }; Returns: number }
      admin_count_leads: {
        Args: {
          score_below?: number
          score_from?: number
          search: string
          with_source?: string
          with_status?: string
        }
        Returns: number
      }
      admin_count_stuck_mail: {
        Args: Record<PropertyKey, never>
        Returns: number
      }
      admin_count_unsent_mail: {
        Args: Record<PropertyKey, never>
        Returns: number
      }
      admin_count_webhook_log: {
        Args: { by_endpoint: string; by_status: string }
        Returns: number
      }
      admin_coupon_audience: {
        Args: Record<PropertyKey, never>
        Returns: {
          queued: number
          unsubscribed: number
          waiting: number
        }[]
      }
      admin_coupon_progress: {
        Args: Record<PropertyKey, never>
        Returns: {
          failed: number
          sending: number
          sent: number
          unsubscribed: number
          waiting: number
        }[]
      }
      admin_delete_lead_note: { Args: { note_id: string }; Returns: undefined }
      admin_delete_webhook: { Args: { endpoint_id: string }; Returns: boolean }
      admin_dismiss_mail: { Args: { mail_id: string }; Returns: undefined }
      admin_early_adopters: {
        Args: {
          after_id?: string
          after_time?: string
          page_size: number
          search: string
          skip?: number
        }
        Returns: {
          city: string
          created_at: string
          email: string
          fullname: string
          id: string
          lead_id: string
          lead_source: string
          lead_status: string
          restaurant: string
          role: string
          state: string
          unsubscribed: boolean
          zip: string
        }[]
      }
      admin_erase_person: { Args: { address: string }; Returns: undefined }
      admin_export_person: { Args: { address: string }; Returns: Json }
      admin_funnel: {
        Args: { days: number; of_campaign?: string; of_source?: string }
        Returns: Json
      }
      admin_lead: { Args: { lead_id: string }; Returns: Json }
      admin_lead_sources: {
        Args: Record<PropertyKey, never>
        Returns: string[]
      }
      admin_leads: {
        Args: {
          after_id?: string
          after_time?: string
          page_size: number
          score_below?: number
          score_from?: number
          search: string
          skip?: number
          with_source?: string
          with_status?: string
        }
        Returns: {
          campaign: string
          created_at: string
          email: string
          id: string
          landing_page: string
          name: string
          restaurant: string
          score: number
          source: string
          status: string
          unsubscribed: boolean
        }[]
      }
      admin_pause_webhook: {
        Args: { endpoint_id: string; paused: boolean }
        Returns: undefined
      }
      admin_post_tags: { Args: Record<PropertyKey, never>; Returns: string[] }
      admin_posts: {
        Args: {
          page_size: number
          post_status: string
          search: string
          skip?: number
          tag: string
        }
        Returns: {
          author: string
          id: string
          is_public: boolean
          publish_date: string
          revision: string
          slug: string
          status: string
          tags: string[]
          title: string
          total: number
        }[]
      }
      admin_rotate_webhook_secret: {
        Args: { current_secret: string; endpoint_id: string }
        Returns: undefined
      }
      admin_set_lead_status: {
        Args: { chosen: string; lead_id: string; seen: string }
        Returns: string
      }
      admin_stuck_mail: {
        Args: { page_size: number; skip?: number }
        Returns: {
          attempts: number
          contact_message: Json
          created_at: string
          id: string
          kind: string
          last_error: string
          recipient: string
          status: string
        }[]
      }
      admin_summary: { Args: { time_zone: string }; Returns: Json }
      admin_unsent_mail: {
        Args: { page_size: number; skip?: number }
        Returns: {
          contact_message: Json
          created_at: string
          id: string
          kind: string
          last_error: string
          next_attempt_at: string
          recipient: string
          state: string
        }[]
      }
      admin_unsubscribe: { Args: { address: string }; Returns: undefined }
      admin_webhook_endpoints: {
        Args: Record<PropertyKey, never>
        Returns: {
          events: Json
          failing_since: string
          format: string
          id: string
          name: string
          state: string
          url: string
        }[]
      }
      admin_webhook_log: {
        Args: {
          by_endpoint: string
          by_status: string
          page_size: number
          skip?: number
        }
        Returns: {
          about: string
          attempts: number
          created_at: string
          delivered_at: string
          endpoint: string
          id: string
          last_error: string
          next_attempt_at: string
          status: string
          status_code: number
          tried_at: string
          type: string
        }[]
      }
      admin_webhook_secret: {
        Args: { endpoint_id: string }
        Returns: {
          former_until: string
          secret: string
        }[]
      }
      answers_on: {
        Args: { facts: string[]; member: string; through: number }
        Returns: Json
      }
      applied_migrations: {
        Args: Record<PropertyKey, never>
        Returns: string[]
      }
      begin_webhook_attempt: { Args: { delivery_id: string }; Returns: Json }
      briefing_readers: { Args: { restaurant: string }; Returns: Json }
      change_items: { Args: { changes: Json }; Returns: undefined }
      change_menu: { Args: { changes: Json; menu: string }; Returns: undefined }
      change_reminder_hours: {
        Args: { changes: Json; restaurant: string }
        Returns: undefined
      }
      change_restaurant: {
        Args: { changes: Json; restaurant: string }
        Returns: undefined
      }
      change_training: {
        Args: {
          changes: Json
          restaurant: string
          skip_topics: string[]
          teach_topics: string[]
        }
        Returns: undefined
      }
      choose_reminders: {
        Args: { days: number[]; restaurant: string; time_of_day: string }
        Returns: undefined
      }
      claim_deliveries: {
        Args: { by_channel: string; max_count: number; only_id?: string }
        Returns: {
          attempts: number
          channel: string
          created_at: string
          dismissed_at: string | null
          expires_at: string | null
          has_arrived_elsewhere: boolean
          held_for: string | null
          id: string
          kind: string
          last_error: string | null
          leased_until: string | null
          member_id: string | null
          next_attempt_at: string
          notice_id: string | null
          payload: Json | null
          recipient: string
          restaurant_id: string | null
          sent_at: string | null
          status: string
          subscription_id: string | null
          superseded_at: string | null
        }[]
        SetofOptions: {
          from: "*"
          to: "outbox"
          isOneToOne: false
          isSetofReturn: true
        }
      }
      claim_mail: {
        Args: { max_count: number; only_id?: string }
        Returns: {
          attempts: number
          channel: string
          created_at: string
          dismissed_at: string | null
          expires_at: string | null
          has_arrived_elsewhere: boolean
          held_for: string | null
          id: string
          kind: string
          last_error: string | null
          leased_until: string | null
          member_id: string | null
          next_attempt_at: string
          notice_id: string | null
          payload: Json | null
          recipient: string
          restaurant_id: string | null
          sent_at: string | null
          status: string
          subscription_id: string | null
          superseded_at: string | null
        }[]
        SetofOptions: {
          from: "*"
          to: "outbox"
          isOneToOne: false
          isSetofReturn: true
        }
      }
      claim_notices: {
        Args: {
          by_channel: string
          company?: string
          most: number
          service?: string
        }
        Returns: Json
      }
      claim_webhooks: {
        Args: { endpoint_id: string; max_count: number }
        Returns: {
          attempts: number
          channel: string
          created_at: string
          dismissed_at: string | null
          expires_at: string | null
          has_arrived_elsewhere: boolean
          held_for: string | null
          id: string
          kind: string
          last_error: string | null
          leased_until: string | null
          member_id: string | null
          next_attempt_at: string
          notice_id: string | null
          payload: Json | null
          recipient: string
          restaurant_id: string | null
          sent_at: string | null
          status: string
          subscription_id: string | null
          superseded_at: string | null
        }[]
        SetofOptions: {
          from: "*"
          to: "outbox"
          isOneToOne: false
          isSetofReturn: true
        }
      }
      claim_weekly_report: { Args: { moment: string }; Returns: Json }
      component_used_elsewhere: {
        Args: { component: string }
        Returns: string[]
      }
      confirm_coupon: { Args: { token: string }; Returns: boolean }
      confirm_free: {
        Args: { confirmations: Json; menu: string }
        Returns: undefined
      }
      confirmers: { Args: { restaurant: string }; Returns: Json }
      continue_announcing: { Args: { kept_days: number }; Returns: boolean }
      continue_erasing: { Args: Record<PropertyKey, never>; Returns: boolean }
      continue_expiring: {
        Args: { lead_months: number; log_days: number }
        Returns: boolean
      }
      count_in_funnel: {
        Args: {
          already: number
          caps: Json
          origin: Json
          steps: string[]
          zone: string
        }
        Returns: undefined
      }
      course_source: { Args: { restaurant: string }; Returns: Json }
      create_company: {
        Args: {
          first_name: string
          last_name: string
          name: string
          time_zone: string
        }
        Returns: undefined
      }
      delete_account: { Args: { email: string }; Returns: undefined }
      delete_company: { Args: { name: string }; Returns: undefined }
      delete_component: { Args: { component: string }; Returns: undefined }
      delete_items: {
        Args: { menu: string; removed: string[] }
        Returns: undefined
      }
      delete_menu: { Args: { menu: string }; Returns: undefined }
      delete_restaurant: { Args: { restaurant: string }; Returns: undefined }
      dismiss_reminder_invitation: {
        Args: Record<PropertyKey, never>
        Returns: undefined
      }
      end_first_steps: { Args: Record<PropertyKey, never>; Returns: undefined }
      end_push_subscription: {
        Args: Record<PropertyKey, never>
        Returns: undefined
      }
      end_webhook_attempt: {
        Args: {
          answer?: number
          delivery_id: string
          rest_seconds?: number
          tried_url: string
        }
        Returns: undefined
      }
      enforce_retention: {
        Args: { lead_months: number; log_days: number }
        Returns: undefined
      }
      expire_briefings: {
        Args: { briefing_days: number; special_days: number }
        Returns: boolean
      }
      export_account: { Args: Record<PropertyKey, never>; Returns: Json }
      export_account_page: { Args: { bookmark?: string }; Returns: Json }
      export_company: { Args: Record<PropertyKey, never>; Returns: Json }
      export_company_page: { Args: { bookmark?: string }; Returns: Json }
      first_steps: { Args: { days: number }; Returns: Json }
      grant_admin: { Args: { address: string }; Returns: boolean }
      health: { Args: Record<PropertyKey, never>; Returns: boolean }
      import_items: {
        Args: {
          components?: Json
          foods?: string[]
          menu: string
          name?: string
          removed: string[]
          restaurant?: string
          revision: number
          stated_items: Json
          wording_only?: string[]
        }
        Returns: undefined
      }
      is_admin: { Args: Record<PropertyKey, never>; Returns: boolean }
      join_as: {
        Args: {
          code: string
          first_name: string
          job: string
          knows_menu: boolean
          last_name: string
        }
        Returns: string
      }
      join_restaurant: {
        Args: { code: string; first_name: string; last_name: string }
        Returns: string
      }
      learners_behind: {
        Args: { after_member?: string; rules: number }
        Returns: string[]
      }
      leave_company: { Args: Record<PropertyKey, never>; Returns: undefined }
      list_admins: { Args: Record<PropertyKey, never>; Returns: string[] }
      mark_briefing_read: {
        Args: {
          asked_count?: number
          day: string
          restaurant: string
          revision: string
          right_count?: number
        }
        Returns: undefined
      }
      mark_delivered: {
        Args: { by_channel: string; delivery_id: string }
        Returns: undefined
      }
      mark_mail_failed: {
        Args: { mail_id: string; reason: string; retry_seconds?: number }
        Returns: undefined
      }
      mark_mail_sent: { Args: { mail_id: string }; Returns: undefined }
      mark_undelivered: {
        Args: {
          by_channel: string
          delivery_id: string
          reason: string
          retry_seconds?: number
        }
        Returns: undefined
      }
      move_to_stage: {
        Args: {
          name: string
          restaurant: string
          stage?: number
          subject: string
          track: string
        }
        Returns: undefined
      }
      my_reminders: { Args: Record<PropertyKey, never>; Returns: Json }
      new_photo_path: { Args: { item: string }; Returns: string }
      note_stage: {
        Args: { restaurant: string; stage: number; track: string }
        Returns: undefined
      }
      nudge: { Args: { member: string; restaurant: string }; Returns: string }
      own_study_state: { Args: { rules: number }; Returns: Json }
      past_specials: { Args: { restaurant: string }; Returns: Json }
      prune_rate_limits: {
        Args: Record<PropertyKey, never>
        Returns: undefined
      }
      publishing_state: { Args: { time_zone?: string }; Returns: Json }
      push_item: {
        Args: { item?: string; restaurant: string; was?: string }
        Returns: undefined
      }
      push_services_due: {
        Args: { company?: string; most: number }
        Returns: {
          service: string
        }[]
      }
      queue_contact_message: {
        Args: { caps: Json; form: Json; team_address: string }
        Returns: Json
      }
      queue_coupons: { Args: { coupon: Json }; Returns: number }
      queue_lead_alerts: { Args: { timing: Json }; Returns: Json }
      queue_reminders: {
        Args: { moment?: string; most: number }
        Returns: number
      }
      queue_retakes: {
        Args: { after_days: number; most: number; until_days: number }
        Returns: Json
      }
      queue_test_webhook: { Args: { endpoint_id: string }; Returns: string }
      recent_allergen_changes: { Args: { restaurant: string }; Returns: Json }
      reclaim_delivery: {
        Args: { by_channel: string; delivery_id: string }
        Returns: {
          attempts: number
          channel: string
          created_at: string
          dismissed_at: string | null
          expires_at: string | null
          has_arrived_elsewhere: boolean
          held_for: string | null
          id: string
          kind: string
          last_error: string | null
          leased_until: string | null
          member_id: string | null
          next_attempt_at: string
          notice_id: string | null
          payload: Json | null
          recipient: string
          restaurant_id: string | null
          sent_at: string | null
          status: string
          subscription_id: string | null
          superseded_at: string | null
        }[]
        SetofOptions: {
          from: "*"
          to: "outbox"
          isOneToOne: false
          isSetofReturn: true
        }
      }
      reclaim_mail: {
        Args: { mail_id: string }
        Returns: {
          attempts: number
          channel: string
          created_at: string
          dismissed_at: string | null
          expires_at: string | null
          has_arrived_elsewhere: boolean
          held_for: string | null
          id: string
          kind: string
          last_error: string | null
          leased_until: string | null
          member_id: string | null
          next_attempt_at: string
          notice_id: string | null
          payload: Json | null
          recipient: string
          restaurant_id: string | null
          sent_at: string | null
          status: string
          subscription_id: string | null
          superseded_at: string | null
        }[]
        SetofOptions: {
          from: "*"
          to: "outbox"
          isOneToOne: false
          isSetofReturn: true
        }
      }
      reclaim_webhook: {
        Args: { delivery_id: string }
        Returns: {
          attempts: number
          channel: string
          created_at: string
          dismissed_at: string | null
          expires_at: string | null
          has_arrived_elsewhere: boolean
          held_for: string | null
          id: string
          kind: string
          last_error: string | null
          leased_until: string | null
          member_id: string | null
          next_attempt_at: string
          notice_id: string | null
          payload: Json | null
          recipient: string
          restaurant_id: string | null
          sent_at: string | null
          status: string
          subscription_id: string | null
          superseded_at: string | null
        }[]
        SetofOptions: {
          from: "*"
          to: "outbox"
          isOneToOne: false
          isSetofReturn: true
        }
      }
      reminders_to_judge: {
        Args: {
          after_member?: string
          after_restaurant?: string
          moment?: string
          rules: number
        }
        Returns: Json
      }
      rename_company: { Args: { name: string }; Returns: undefined }
      rename_self: {
        Args: { first_name: string; last_name: string }
        Returns: undefined
      }
      requeue_mail: { Args: { mail_id: string }; Returns: undefined }
      reset_join_link: {
        Args: { make_new: boolean; restaurant: string }
        Returns: undefined
      }
      restaurant_behind: { Args: { code: string }; Returns: string }
      revoke_admin: { Args: { address: string }; Returns: boolean }
      save_briefing_note: {
        Args: { note: string; restaurant: string; was: string }
        Returns: undefined
      }
      save_component: {
        Args: {
          confirmed: Json
          dishes?: Json
          freed?: Json
          recipes?: Json
          restaurant: string
          stated: Json
          wording_only?: boolean
        }
        Returns: undefined
      }
      save_item: {
        Args: {
          confirmed: Json
          despite?: string[]
          menu: string
          stated: Json
          version: number
          wording_only?: boolean
        }
        Returns: undefined
      }
      save_menu: {
        Args: {
          ends_on?: string
          menu: string
          name: string
          restaurants?: string[]
          starts_on?: string
        }
        Returns: undefined
      }
      save_push_subscription: {
        Args: {
          auth: string
          endpoint: string
          most: number
          p256dh: string
          service: string
          session: string
        }
        Returns: boolean
      }
      save_restaurant: {
        Args: { name: string; restaurant: string; time_zone: string }
        Returns: undefined
      }
      save_special: {
        Args: {
          confirmed: Json
          despite?: string[]
          restaurant: string
          stated: Json
          version: number
          wording_only?: boolean
        }
        Returns: undefined
      }
      save_study_state: {
        Args: { after_number: number; member: string; state: Json }
        Returns: boolean
      }
      save_training: {
        Args: {
          known_topics?: string[]
          ready_by?: string
          restaurant: string
          shows_board: boolean
          skipped_topics: string[]
        }
        Returns: undefined
      }
      save_webhook_endpoint: {
        Args: { endpoint: Json; most: number }
        Returns: boolean
      }
      save_weekly_report: {
        Args: {
          is_complete: boolean
          monday: string
          restaurant: string
          standings: Json
        }
        Returns: undefined
      }
      serve_special: {
        Args: { item: string; restaurant: string; serving: string }
        Returns: undefined
      }
      set_knows_menu: { Args: { knows_menu: boolean }; Returns: undefined }
      set_language: {
        Args: { language: string; unless_set?: boolean }
        Returns: undefined
      }
      set_member_active: {
        Args: { active: boolean; member: string }
        Returns: undefined
      }
      set_member_job: {
        Args: { job: string; member: string }
        Returns: undefined
      }
      set_member_role: {
        Args: { member: string; restaurants: string[]; role: string }
        Returns: undefined
      }
      set_my_mail: {
        Args: { is_wanted: boolean; topic: string }
        Returns: undefined
      }
      set_photo: { Args: { item: string; path?: string }; Returns: string }
      set_priority: {
        Args: { is_priority: boolean; item: string; menu: string }
        Returns: undefined
      }
      set_sold_out: {
        Args: { is_sold_out: boolean; item: string; restaurant: string }
        Returns: undefined
      }
      set_stock: {
        Args: {
          is_kept?: boolean
          item: string
          restaurant: string
          stock: string
        }
        Returns: undefined
      }
      settle_notices: { Args: { outcomes: Json }; Returns: undefined }
      settle_reminders: {
        Args: { moment?: string; verdicts: Json }
        Returns: undefined
      }
      share_menu: {
        Args: { menu: string; restaurants: string[] }
        Returns: undefined
      }
      sign_off: {
        Args: {
          id: string
          job: string
          member: string
          questions: string[]
          restaurant: string
          stage: number
        }
        Returns: undefined
      }
      sign_offs_at: { Args: { restaurant: string }; Returns: Json }
      sign_up_early_adopter: { Args: { caps: Json; form: Json }; Returns: Json }
      staff_study_states: {
        Args: {
          after_member?: string
          page_size: number
          restaurant: string
          rules: number
        }
        Returns: Json
      }
      stop_mail: { Args: { member: string; topic: string }; Returns: undefined }
      stored_answers: { Args: { ids: string[] }; Returns: string[] }
      study_backlog: { Args: { member: string; rules: number }; Returns: Json }
      study_state: { Args: { member: string; rules: number }; Returns: Json }
      study_time: {
        Args: { ends_on: string; restaurant: string; starts_on: string }
        Returns: Json
      }
      submit_assessment: { Args: { caps: Json; lead: Json }; Returns: Json }
      suggest_restaurant_name: { Args: { name: string }; Returns: string }
      sync_answers: {
        Args: { after_number: number; member: string; unsent: Json }
        Returns: Json
      }
      take_allowance: {
        Args: { limit_key: string; max_uses: number; window_seconds: number }
        Returns: number
      }
      team: { Args: Record<PropertyKey, never>; Returns: Json }
      team_board: {
        Args: { restaurant: string }
        Returns: {
          is_me: boolean
          name: string
          points: number
        }[]
      }
      team_logs: {
        Args: { after_member?: string; page_size: number; restaurant: string }
        Returns: Json
      }
      team_misses: { Args: { days: number; restaurant: string }; Returns: Json }
      team_reminders: { Args: { restaurant: string }; Returns: Json }
      team_study_states: {
        Args: {
          after_member?: string
          page_size: number
          restaurant: string
          rules: number
        }
        Returns: Json
      }
      track_food: {
        Args: { food: string; is_tracked: boolean }
        Returns: undefined
      }
      unsubscribe: { Args: { token: string }; Returns: boolean }
      unsubscribe_token: { Args: { address: string }; Returns: string }
      unused_blog_pictures: {
        Args: Record<PropertyKey, never>
        Returns: string[]
      }
      unused_photos: { Args: Record<PropertyKey, never>; Returns: string[] }
      webhook_endpoints_due: {
        Args: Record<PropertyKey, never>
        Returns: {
          id: string
        }[]
      }
      workspace: { Args: { known_stamp?: string }; Returns: Json }
    }
    Enums: {
      [_ in never]: never
    }
    CompositeTypes: {
      [_ in never]: never
    }
  }
}

type DatabaseWithoutInternals = Omit<Database, "__InternalSupabase">

type DefaultSchema = DatabaseWithoutInternals[Extract<keyof Database, "public">]

export type Tables<
  DefaultSchemaTableNameOrOptions extends
    | keyof (DefaultSchema["Tables"] & DefaultSchema["Views"])
    | { schema: keyof DatabaseWithoutInternals },
  TableName extends (DefaultSchemaTableNameOrOptions extends {
    schema: keyof DatabaseWithoutInternals
  }
    ? keyof (DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Tables"] &
        DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Views"])
    : never) = never,
> = DefaultSchemaTableNameOrOptions extends {
  schema: keyof DatabaseWithoutInternals
}
  ? (DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Tables"] &
      DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Views"])[TableName] extends {
      Row: infer R
    }
    ? R
    : never
  : DefaultSchemaTableNameOrOptions extends keyof (DefaultSchema["Tables"] &
        DefaultSchema["Views"])
    ? (DefaultSchema["Tables"] &
        DefaultSchema["Views"])[DefaultSchemaTableNameOrOptions] extends {
        Row: infer R
      }
      ? R
      : never
    : never

export type TablesInsert<
  DefaultSchemaTableNameOrOptions extends
    | keyof DefaultSchema["Tables"]
    | { schema: keyof DatabaseWithoutInternals },
  TableName extends (DefaultSchemaTableNameOrOptions extends {
    schema: keyof DatabaseWithoutInternals
  }
    ? keyof DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Tables"]
    : never) = never,
> = DefaultSchemaTableNameOrOptions extends {
  schema: keyof DatabaseWithoutInternals
}
  ? DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Tables"][TableName] extends {
      Insert: infer I
    }
    ? I
    : never
  : DefaultSchemaTableNameOrOptions extends keyof DefaultSchema["Tables"]
    ? DefaultSchema["Tables"][DefaultSchemaTableNameOrOptions] extends {
        Insert: infer I
      }
      ? I
      : never
    : never

export type TablesUpdate<
  DefaultSchemaTableNameOrOptions extends
    | keyof DefaultSchema["Tables"]
    | { schema: keyof DatabaseWithoutInternals },
  TableName extends (DefaultSchemaTableNameOrOptions extends {
    schema: keyof DatabaseWithoutInternals
  }
    ? keyof DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Tables"]
    : never) = never,
> = DefaultSchemaTableNameOrOptions extends {
  schema: keyof DatabaseWithoutInternals
}
  ? DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Tables"][TableName] extends {
      Update: infer U
    }
    ? U
    : never
  : DefaultSchemaTableNameOrOptions extends keyof DefaultSchema["Tables"]
    ? DefaultSchema["Tables"][DefaultSchemaTableNameOrOptions] extends {
        Update: infer U
      }
      ? U
      : never
    : never

export type Enums<
  DefaultSchemaEnumNameOrOptions extends
    | keyof DefaultSchema["Enums"]
    | { schema: keyof DatabaseWithoutInternals },
  EnumName extends (DefaultSchemaEnumNameOrOptions extends {
    schema: keyof DatabaseWithoutInternals
  }
    ? keyof DatabaseWithoutInternals[DefaultSchemaEnumNameOrOptions["schema"]]["Enums"]
    : never) = never,
> = DefaultSchemaEnumNameOrOptions extends {
  schema: keyof DatabaseWithoutInternals
}
  ? DatabaseWithoutInternals[DefaultSchemaEnumNameOrOptions["schema"]]["Enums"][EnumName]
  : DefaultSchemaEnumNameOrOptions extends keyof DefaultSchema["Enums"]
    ? DefaultSchema["Enums"][DefaultSchemaEnumNameOrOptions]
    : never

export type CompositeTypes<
  PublicCompositeTypeNameOrOptions extends
    | keyof DefaultSchema["CompositeTypes"]
    | { schema: keyof DatabaseWithoutInternals },
  CompositeTypeName extends (PublicCompositeTypeNameOrOptions extends {
    schema: keyof DatabaseWithoutInternals
  }
    ? keyof DatabaseWithoutInternals[PublicCompositeTypeNameOrOptions["schema"]]["CompositeTypes"]
    : never) = never,
> = PublicCompositeTypeNameOrOptions extends {
  schema: keyof DatabaseWithoutInternals
}
  ? DatabaseWithoutInternals[PublicCompositeTypeNameOrOptions["schema"]]["CompositeTypes"][CompositeTypeName]
  : PublicCompositeTypeNameOrOptions extends keyof DefaultSchema["CompositeTypes"]
    ? DefaultSchema["CompositeTypes"][PublicCompositeTypeNameOrOptions]
    : never

export const Constants = {
  public: {
    Enums: {},
  },
} as const
